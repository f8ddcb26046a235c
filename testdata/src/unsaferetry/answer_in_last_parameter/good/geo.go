// Package geo is silent: a POST that is made for its answer, which it decodes into its last parameter, is a query.
package geo

import (
	"fmt"

	"github.com/hashicorp/go-retryablehttp"
)

var client = retryablehttp.NewClient()

func Itinerary(url string, route []byte, out any) error {
	resp, err := client.Post(url, "application/json", route)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	_, err = fmt.Fscan(resp.Body, out)
	return err
}

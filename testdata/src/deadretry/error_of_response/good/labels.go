// Package labels is silent: the SDK finds no error in a good response.
package labels

import (
	"net/http"
	"time"

	"example.com/parcels/faults"
	"github.com/avast/retry-go/v4"
)

var client = &http.Client{Timeout: time.Second}

func Print() error {
	return retry.Do(func() error {
		resp, err := client.Get("https://parcels.example.com/labels")
		if err != nil {
			return retry.Unrecoverable(err)
		}
		defer resp.Body.Close()
		if refusal := faults.ErrorOf(resp); refusal != nil {
			return retry.Unrecoverable(refusal)
		}
		_, err = client.Get("https://parcels.example.com/printers")
		return err
	})
}

// Package backup asks one server again at once.
package backup

import (
	"github.com/go-resty/resty/v2"
)

func Get(client *resty.Client, backup string) (resp *resty.Response, err error) {
	for range 2 { // want `GET /rates is tried up to 2 times by the loop in`
		if resp, err = client.R().Get("/rates"); err == nil {
			break
		}
	}
	return resp, err
}

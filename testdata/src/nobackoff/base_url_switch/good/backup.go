// Package backup is silent: a failure switches the client to the backup.
package backup

import (
	"github.com/go-resty/resty/v2"
)

func Get(client *resty.Client, backup string) (resp *resty.Response, err error) {
	for range 2 {
		if resp, err = client.R().Get("/rates"); err == nil {
			break
		}
		client.SetBaseURL(backup)
	}
	return resp, err
}

// Package labels always gives up before the step that it would repeat.
package labels

import (
	"net/http"
	"time"

	"example.com/parcels/faults"
	"github.com/avast/retry-go/v4"
)

var client = &http.Client{Timeout: time.Second}

func Print() error {
	return retry.Do(func() error { // want `never repeats`
		resp, err := client.Get("https://parcels.example.com/labels")
		if err != nil {
			return retry.Unrecoverable(err)
		}
		defer resp.Body.Close()
		if refusal := faults.NewStatusError(resp.StatusCode); refusal != nil {
			return retry.Unrecoverable(refusal)
		}
		_, err = client.Get("https://parcels.example.com/printers")
		return err
	})
}

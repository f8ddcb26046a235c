// Package calls is silent: it repeats only the failures of the server.
package calls

import (
	"errors"
	"net/http"

	"example.com/parcels"
	"github.com/avast/retry-go/v4"
)

func HangUp(client *http.Client) error {
	return retry.Do(func() error {
		req, _ := http.NewRequest("DELETE", "https://voice.example.com/calls/current", nil)
		resp, _, err := parcels.Exchange(client, req)
		if err == nil && resp.StatusCode >= http.StatusInternalServerError {
			return errors.New("the call goes on")
		}
		return err
	})
}

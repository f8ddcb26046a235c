// Package calls reads the status that a library hands it, and repeats any but 200.
package calls

import (
	"errors"
	"net/http"

	"example.com/parcels"
	"github.com/avast/retry-go/v4"
)

func HangUp(client *http.Client) error {
	return retry.Do(func() error { // want `DELETE /calls/current is tried up to 10 times.* even after 400`
		req, _ := http.NewRequest("DELETE", "https://voice.example.com/calls/current", nil)
		resp, _, err := parcels.Exchange(client, req)
		if err == nil && resp.StatusCode != http.StatusOK {
			return errors.New("the call goes on")
		}
		return err
	})
}

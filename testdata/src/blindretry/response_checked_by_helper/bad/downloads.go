// Package downloads repeats whatever its helper finds wrong with a response.
package downloads

import (
	"errors"
	"net/http"

	"github.com/avast/retry-go/v4"
)

func validate(resp *http.Response) error {
	if resp.StatusCode >= http.StatusBadRequest {
		return errors.New(resp.Status)
	}
	if resp.ContentLength > 1<<30 {
		return errors.New("too large")
	}
	return nil
}

func get(client *http.Client) (*http.Response, error) {
	return client.Get("https://files.example.com/archive")
}

func Download(client *http.Client) error {
	return retry.Do(func() error { // want `GET /archive is tried up to 10 times.* even after 400`
		resp, err := get(client)
		if err != nil {
			return err
		}
		defer resp.Body.Close()
		return validate(resp)
	})
}

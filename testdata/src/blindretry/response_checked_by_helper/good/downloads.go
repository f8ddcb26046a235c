// Package downloads is silent: what its helper finds wrong is final.
package downloads

import (
	"errors"
	"net/http"

	"github.com/avast/retry-go/v4"
)

func validate(resp *http.Response) error {
	if resp.StatusCode >= http.StatusBadRequest {
		return retry.Unrecoverable(errors.New(resp.Status))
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
	return retry.Do(func() error {
		resp, err := get(client)
		if err != nil {
			return err
		}
		defer resp.Body.Close()
		return validate(resp)
	})
}

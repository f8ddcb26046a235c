// Package users is silent: a 409 is taken for success.
package users

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"github.com/cenkalti/backoff/v4"
	"net/http"
)

func Ensure(ctx context.Context, c *http.Client, name string) error {
	b, _ := json.Marshal(map[string]string{"name": name})
	return backoff.Retry(func() error {
		resp, err := c.Post("https://a.example.com/buckets", "application/json", bytes.NewReader(b))
		if err != nil {
			return err
		}
		defer resp.Body.Close()
		if resp.StatusCode == 201 || resp.StatusCode == http.StatusConflict {
			return nil
		}
		return errors.New(resp.Status)
	}, backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 3))
}

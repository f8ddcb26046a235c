// Package files stops on an error that a refusal does not wrap.
package files

import (
	"context"
	"errors"
	"net/http"
	"os"
	"time"
)

func remove(ctx context.Context, c *http.Client, address string) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodDelete, address, nil)
	if err != nil {
		return err
	}
	resp, err := c.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 500 {
		return errors.New(resp.Status)
	}
	if resp.StatusCode >= 400 {
		return &os.PathError{Op: "remove", Path: address, Err: errors.New(resp.Status)}
	}
	return nil
}

func Remove(ctx context.Context, c *http.Client, address string) (err error) {
	for range 3 { // want `the DELETE request is tried up to 3 times by the loop`
		if err = remove(ctx, c, address); err == nil || errors.Is(err, os.ErrPermission) {
			return err
		}
		time.Sleep(time.Second)
	}
	return err
}

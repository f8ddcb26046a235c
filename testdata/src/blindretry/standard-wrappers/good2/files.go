// Package files is silent: package os tests the sentinel.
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
		return os.ErrPermission
	}
	return nil
}

func Remove(ctx context.Context, c *http.Client, address string) (err error) {
	for range 3 {
		if err = remove(ctx, c, address); err == nil || os.IsPermission(err) {
			return err
		}
		time.Sleep(time.Second)
	}
	return err
}

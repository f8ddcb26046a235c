// Package files is silent: the status is wrapped, and its test finds it.
package files

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"
)

type Refusal int

func (r Refusal) Error() string { return http.StatusText(int(r)) }

func isFinal(err error) bool {
	for _, refusal := range []Refusal{400, 401, 403, 404, 422} {
		if errors.Is(err, refusal) {
			return true
		}
	}
	return false
}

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
		return fmt.Errorf("remove: %w", Refusal(resp.StatusCode))
	}
	return nil
}

func Remove(ctx context.Context, c *http.Client, address string) (err error) {
	for range 3 {
		if err = remove(ctx, c, address); err == nil || isFinal(err) {
			return err
		}
		time.Sleep(time.Second)
	}
	return err
}

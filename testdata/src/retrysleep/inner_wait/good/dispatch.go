// Package gateway waits on its context in both of its retries.
package gateway

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v4"
)

type Adapter struct {
	Base string
	HTTP *http.Client
}

func Dispatch(ctx context.Context, a *Adapter, id, text string) error {
	b := backoff.WithContext(backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 2), ctx)
	return backoff.Retry(func() error { return a.Update(ctx, id, text) }, b)
}

func (a *Adapter) Update(ctx context.Context, id, text string) error {
	var err error
	for i := 1; i <= 3; i++ {
		if err = a.put(ctx, "/messages/"+id, text); err == nil {
			return nil
		}
		if i == 3 {
			break
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(time.Duration(i) * time.Second):
		}
	}
	return fmt.Errorf("update %s: %w", id, err)
}

func (a *Adapter) put(ctx context.Context, path, text string) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodPut, a.Base+path, strings.NewReader(text))
	if err != nil {
		return err
	}
	resp, err := a.HTTP.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 500 {
		return errors.New(resp.Status)
	}
	return nil
}

// Package gateway sleeps in the inner of two retries, which alone is at fault.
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
		time.Sleep(time.Duration(i) * time.Second) // want `the loop in Adapter\.Update.*without its context`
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

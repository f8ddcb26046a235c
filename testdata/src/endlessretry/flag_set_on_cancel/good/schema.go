// Package schema is silent: the select sets a flag that ends the loop.
package schema

import (
	"context"
	"io"
	"net/http"
	"strconv"
	"time"
)

type Loader struct{ URL string }

func (l *Loader) Load(ctx context.Context) ([]byte, error) {
	running := true
	for running {
		body, err := download(ctx, l.URL)
		if err == nil {
			return body, nil
		}
		select {
		case <-ctx.Done():
			running = false
		case <-time.After(time.Second):
		}
	}
	return nil, ctx.Err()
}

func download(ctx context.Context, url string) ([]byte, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	resp, err := httpClient.Do(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return nil, &StatusError{Code: resp.StatusCode}
	}
	return io.ReadAll(resp.Body)
}

// StatusError is an answer other than 200.
type StatusError struct{ Code int }

func (e *StatusError) Error() string { return "status " + strconv.Itoa(e.Code) }

var httpClient = &http.Client{Timeout: 5 * time.Second}

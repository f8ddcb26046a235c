// Package lease is silent: a timeout of hours on a shared client only backs up the deadlines of its callers.
package lease

import (
	"context"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 12 * time.Hour}

func Renew(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, "PUT", "https://locks.example.com/lease", nil)
	if err != nil {
		return err
	}
	for range 3 {
		var resp *http.Response
		if resp, err = client.Do(req); err == nil {
			return resp.Body.Close()
		}
		time.Sleep(time.Second)
	}
	return err
}

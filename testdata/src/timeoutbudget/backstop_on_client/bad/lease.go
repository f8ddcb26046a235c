// Package lease gives one attempt more time than all of them have.
package lease

import (
	"context"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 30 * time.Second}

func Renew(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, "PUT", "https://locks.example.com/lease", nil)
	if err != nil {
		return err
	}
	for range 3 { // want `30s.*10s`
		var resp *http.Response
		if resp, err = client.Do(req); err == nil {
			return resp.Body.Close()
		}
		time.Sleep(time.Second)
	}
	return err
}

// Package quota waits after a 429 only; a 5xx is repeated at once, five times.
package quota

import (
	"context"
	"errors"
	"log"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 10 * time.Second}

// Reset puts a quota back to its default.
func Reset(ctx context.Context, url string) error {
	for i := range 5 { // want `PUT.*\b5\b.*Reset.*\b500\b`
		code, err := call(ctx, http.MethodPut, url)
		switch {
		case err != nil:
			return err
		case code == http.StatusTooManyRequests:
			time.Sleep(time.Second << i)
		case code >= 500:
			log.Printf("reset: status %d", code)
		default:
			return nil
		}
	}
	return errors.New("quota not reset")
}

func call(ctx context.Context, method, url string) (int, error) {
	req, err := http.NewRequestWithContext(ctx, method, url, nil)
	if err != nil {
		return 0, err
	}
	resp, err := client.Do(req)
	if err != nil {
		return 0, err
	}
	resp.Body.Close()
	return resp.StatusCode, nil
}

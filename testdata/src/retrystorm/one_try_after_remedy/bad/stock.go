// Package stock runs a whole retry a second time, with nothing changed.
package stock

import (
	"context"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

type Session struct{ token string }

func (s *Session) Stock(ctx context.Context) (err error) {
	for range 2 {
		if err = s.patiently(ctx); err == nil { // want `2 × 3 = 6`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func (s *Session) patiently(ctx context.Context) (err error) {
	for range 3 {
		if err = s.get(ctx); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func (s *Session) get(ctx context.Context) error {
	req, err := http.NewRequestWithContext(ctx, "GET", "https://shop.example.com/stock", nil)
	if err != nil {
		return err
	}
	req.Header.Set("Authorization", s.token)
	resp, err := client.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

// Package pay puts only a trace id in the query of a charge that it repeats.
package pay

import (
	"bytes"
	"context"
	"net/http"
	"net/url"
	"time"
	"uuid"
)

var client = &http.Client{Timeout: 5 * time.Second}

func Charge(ctx context.Context, order []byte) (err error) {
	id := uuid.New().String()
	for range 3 {
		if err = charge(ctx, id, order); err == nil { // want `POST /charges.*3 times`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func charge(ctx context.Context, id string, order []byte) error {
	req, err := http.NewRequestWithContext(ctx, "POST", "https://pay.example.com/charges", bytes.NewReader(order))
	if err != nil {
		return err
	}
	query := url.Values{}
	query.Set("trace_id", id)
	req.URL.RawQuery = query.Encode()
	resp, err := client.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

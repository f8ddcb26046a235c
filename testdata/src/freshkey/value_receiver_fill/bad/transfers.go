// Package transfers fills an empty key on a copy, so each attempt makes another.
package transfers

import (
	"net/http"
	"strings"

	"github.com/cenkalti/backoff/v4"
	"github.com/google/uuid"
)

type transfer struct {
	hc      *http.Client
	to, key string
}

func (t transfer) send() error {
	if t.key == "" {
		t.key = uuid.NewString()
	}
	req, err := http.NewRequest(http.MethodPost, "https://bank.example/transfers", strings.NewReader(t.to))
	if err != nil {
		return err
	}
	req.Header.Set("Idempotency-Key", t.key)
	resp, err := t.hc.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

func Send(hc *http.Client, to string) error {
	t := transfer{hc: hc, to: to}
	return backoff.Retry(t.send, backoff.NewExponentialBackOff()) // want `POST /transfers.*backoff\.Retry.*Idempotency-Key.*generator`
}

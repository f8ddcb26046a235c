// Package tides is silent: the client that it builds on first use has a timeout.
package tides

import (
	"context"
	"errors"
	"net/http"
	"time"
)

type Table struct{ hc *http.Client }

func (t *Table) client() *http.Client {
	if t.hc == nil {
		t.hc = &http.Client{Timeout: 5 * time.Second}
	}
	return t.hc
}

func (t *Table) Check(port string) error {
	req, err := http.NewRequestWithContext(context.Background(), http.MethodGet, "https://sea.example.com/tides?port="+port, nil)
	if err != nil {
		return err
	}
	resp, err := t.client().Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return errors.New(resp.Status)
	}
	return nil
}

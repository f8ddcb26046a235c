// Package tides builds a client with no timeout on first use.
package tides

import (
	"context"
	"errors"
	"net/http"
)

type Table struct{ hc *http.Client }

func (t *Table) client() *http.Client {
	if t.hc == nil {
		t.hc = &http.Client{} // want `GET /tides`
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

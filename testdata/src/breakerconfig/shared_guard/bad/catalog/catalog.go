// Package catalog is part of a tree that is reported: no path turns the breaker's error into a normal result.
package catalog

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"time"
)

type StatusError struct{ Code int }

func (e *StatusError) Error() string { return fmt.Sprintf("catalog: status %d", e.Code) }

type Item struct {
	ID, State, Next string
	Price           int
}

type Client struct {
	base string
	hc   *http.Client
}

func New(base string) *Client { return &Client{base: base, hc: &http.Client{Timeout: 3 * time.Second}} }

func (c *Client) Get(ctx context.Context, id string) (Item, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, c.base+"/items/"+id, nil)
	if err != nil {
		return Item{}, err
	}
	resp, err := c.hc.Do(req)
	if err != nil {
		return Item{}, err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return Item{}, &StatusError{Code: resp.StatusCode}
	}
	var it Item
	err = json.NewDecoder(resp.Body).Decode(&it)
	return it, err
}

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/sony/gobreaker/v2"
)

// Stock asks the warehouse what is on its shelves.
type Stock struct {
	base    string
	client  *http.Client
	breaker *gobreaker.CircuitBreaker[int]
}

// NewStock returns the Stock of the warehouse at base.
func NewStock(base string) *Stock {
	return &Stock{
		base:    base,
		client:  &http.Client{Timeout: 2 * time.Second},
		breaker: gobreaker.NewCircuitBreaker[int](gobreaker.Settings{Name: "stock"}),
	}
}

// Left returns how many of an item are left.
func (s *Stock) Left(ctx context.Context, item string) (int, error) {
	return s.breaker.Execute(func() (left int, err error) {
		err = retry(ctx, 4, func() error {
			left, err = s.count(ctx, item)
			return err
		})
		return left, err
	})
}

func (s *Stock) count(ctx context.Context, item string) (left int, err error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, s.base+"/stock/"+url.PathEscape(item), nil)
	if err != nil {
		return 0, err
	}
	resp, err := s.client.Do(req)
	if err != nil {
		return 0, err
	}
	defer resp.Body.Close()
	switch {
	case resp.StatusCode >= 500:
		return 0, fmt.Errorf("warehouse: %s", resp.Status)
	case resp.StatusCode != http.StatusOK:
		return 0, nil // not an item that we sell
	}
	err = json.NewDecoder(resp.Body).Decode(&left)
	return left, err
}

// Package keyset downloads signing keys with http.Get while it holds the cache
// lock, so one silent key server stops every token check for ever.
// https://github.com/wso2/agent-manager/pull/636
package keyset

import (
	"encoding/json"
	"fmt"
	"net/http"
	"sync"
	"time"
)

type Set struct {
	Keys []json.RawMessage `json:"keys"`
}

var (
	mu      sync.Mutex
	cached  *Set
	fetched time.Time
)

// Current returns the keys, downloading them at most once an hour.
func Current(endpoint string) (*Set, error) {
	mu.Lock()
	defer mu.Unlock()
	if cached != nil && time.Since(fetched) < time.Hour {
		return cached, nil
	}
	resp, err := http.Get(endpoint) // want `GET.*http\.DefaultClient`
	if err != nil {
		return nil, fmt.Errorf("download keys: %w", err)
	}
	defer resp.Body.Close()
	set := new(Set)
	if err := json.NewDecoder(resp.Body).Decode(set); err != nil {
		return nil, err
	}
	cached, fetched = set, time.Now()
	return set, nil
}

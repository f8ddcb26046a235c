// Package shelves shares a client with no timeout between two calls, and only one
// of them sets a deadline. Constructed.
package shelves

import (
	"context"
	"encoding/json"
	"net/http"
	"time"
)

var web = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 8}} // want `http\.Client.*GET /shelves/…/titles.*load`

func Count(ctx context.Context, base, shelf string) (n int, err error) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	err = load(ctx, base+"/shelves/"+shelf+"/count", &n)
	return n, err
}

func Titles(ctx context.Context, base, shelf string) (titles []string, err error) {
	err = load(ctx, base+"/shelves/"+shelf+"/titles", &titles)
	return titles, err
}

func load(ctx context.Context, location string, into any) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, location, nil)
	if err != nil {
		return err
	}
	resp, err := web.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	return json.NewDecoder(resp.Body).Decode(into)
}

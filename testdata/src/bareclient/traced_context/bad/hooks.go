// Package hooks traces a request that has no deadline.
package hooks

import (
	"context"
	"net/http"
	"net/http/httptrace"
	"time"
)

var client = &http.Client{} // want `http\.Client.*GET.*Check`

const Patience = 5 * time.Second

func Check(ctx context.Context, url string, trace *httptrace.ClientTrace) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	req, err := http.NewRequestWithContext(httptrace.WithClientTrace(ctx, trace), http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	resp, err := client.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

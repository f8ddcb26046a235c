// Package hooks traces a request, which keeps its deadline.
package hooks

import (
	"context"
	"net/http"
	"net/http/httptrace"
	"time"
)

var client = &http.Client{}

const Patience = 5 * time.Second

func Check(ctx context.Context, url string, trace *httptrace.ClientTrace) error {
	ctx, cancel := context.WithTimeout(ctx, Patience)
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

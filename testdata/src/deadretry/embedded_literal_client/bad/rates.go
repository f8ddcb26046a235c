// Package rates is part of a tree that is reported: the embedded retryablehttp client is a literal with waits and a policy, but RetryMax is never set.
package rates

import (
	"context"
	"io"
	"net/http"
	"sync"
	"time"

	"example.com/cases/deadretry/embedded_literal_client/bad/rest"
	"github.com/hashicorp/go-retryablehttp"
)

var api = sync.OnceValue(func() *rest.Client {
	return rest.New(rest.WithWaits(time.Second, 3*time.Second)) // want `the go-retryablehttp retry never repeats GET /latest: its number of attempts is not set`
})

func Latest(ctx context.Context) ([]byte, error) {
	req, err := retryablehttp.NewRequestWithContext(ctx, http.MethodGet, "https://rates.example.com/latest", nil)
	if err != nil {
		return nil, err
	}
	resp, err := api().Do(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	return io.ReadAll(resp.Body)
}

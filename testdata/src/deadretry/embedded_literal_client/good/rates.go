// Package rates is part of a tree that is silent: an option from the importer sets RetryMax.
package rates

import (
	"context"
	"io"
	"net/http"
	"sync"
	"time"

	"example.com/cases/deadretry/embedded_literal_client/good/rest"
	"github.com/hashicorp/go-retryablehttp"
)

var api = sync.OnceValue(func() *rest.Client {
	return rest.New(rest.WithRetries(3), rest.WithWaits(time.Second, 3*time.Second))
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

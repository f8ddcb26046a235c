// Package admin allows a whole retry as long as one of its attempts may take.
package admin

import (
	"context"
	"net/http"
	"time"

	"example.com/cases/timeoutbudget/retry_deep_in_other_package/bad/store"
)

func Serve(ctx context.Context, hc *http.Client) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	return store.Rebuild(ctx, hc) // want `each attempt of PUT /index.*10s.*10s`
}

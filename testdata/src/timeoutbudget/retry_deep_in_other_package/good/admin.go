// Package admin is silent: the retry lies deep in another package, which serves other callers too.
package admin

import (
	"context"
	"net/http"
	"time"

	"example.com/cases/timeoutbudget/retry_deep_in_other_package/good/store"
)

func Serve(ctx context.Context, hc *http.Client) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	return store.Tidy(ctx, hc)
}

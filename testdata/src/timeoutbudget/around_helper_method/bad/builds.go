// Package builds gives each attempt the whole budget.
package builds

import (
	"context"
	"net/http"
	"time"

	"example.com/cases/timeoutbudget/around_helper_method/bad/again"
)

func Latest(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	return again.New(3).Do(func() error { // want `may take 30s and all of them together 30s`
		ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
		defer cancel()
		req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://builds.example.com/latest", nil)
		if err != nil {
			return err
		}
		_, err = http.DefaultClient.Do(req)
		return err
	})
}

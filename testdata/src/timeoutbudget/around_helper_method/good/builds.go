// Package builds is silent: each attempt has a part of the budget.
package builds

import (
	"context"
	"net/http"
	"time"

	"example.com/cases/timeoutbudget/around_helper_method/good/again"
)

func Latest(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	return again.New(3).Do(func() error {
		ctx, cancel := context.WithTimeout(ctx, 8*time.Second)
		defer cancel()
		req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://builds.example.com/latest", nil)
		if err != nil {
			return err
		}
		_, err = http.DefaultClient.Do(req)
		return err
	})
}

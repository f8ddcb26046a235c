// Package crawl is silent: one limiter paces the whole walk.
package crawl

import (
	"context"
	"golang.org/x/time/rate"
)

func Crawl(ctx context.Context, root string, fetch func(string) []string) {
	lim := rate.NewLimiter(5, 1)
	var visit func(string)
	visit = func(u string) {
		if lim.Wait(ctx) != nil {
			return
		}
		for _, l := range fetch(u) {
			visit(l)
		}
	}
	visit(root)
}

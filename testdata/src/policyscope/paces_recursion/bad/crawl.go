// Package crawl builds a limiter for one fetch.
package crawl

import (
	"context"
	"golang.org/x/time/rate"
)

func Crawl(ctx context.Context, root string, fetch func(string) []string) {
	lim := rate.NewLimiter(5, 1) // want `the x/time/rate limiter is built anew for each call and then dropped`
	var visit func(string)
	visit = func(u string) {
		if lim.Wait(ctx) != nil {
			return
		}
		for _, l := range fetch(u) {
			println(l)
		}
	}
	visit(root)
}

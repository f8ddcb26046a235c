// Package web is silent: the first request builds the limiter under sync.Once, into a captured variable.
package web

import (
	"net/http"
	"sync"

	"golang.org/x/time/rate"
)

func RateLimit(rps rate.Limit, burst int) func(http.Handler) http.Handler {
	var once sync.Once
	var lim *rate.Limiter
	return func(next http.Handler) http.Handler {

		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			once.Do(func() { lim = rate.NewLimiter(rps, burst) })
			if !lim.Allow() {
				http.Error(w, "slow down", http.StatusTooManyRequests)
				return
			}
			next.ServeHTTP(w, r)
		})
	}
}

func Routes(search http.Handler) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /search", RateLimit(10, 20)(search))
	return mux
}

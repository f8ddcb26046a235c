// Package web is reported: each request gets a full, new limiter.
package web

import (
	"net/http"

	"golang.org/x/time/rate"
)

func RateLimit(rps rate.Limit, burst int) func(http.Handler) http.Handler {

	return func(next http.Handler) http.Handler {

		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			lim := rate.NewLimiter(rps, burst) // want `the x/time/rate limiter is built anew for each call and then dropped`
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

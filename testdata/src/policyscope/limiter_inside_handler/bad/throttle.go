// Package throttle builds its limiter inside the request handler, so each request
// gets a full bucket and none is ever refused.
// https://github.com/throttled/throttled/issues/48
package throttle

import (
	"net/http"

	"golang.org/x/time/rate"
)

type Quota struct {
	PerSecond float64
	Burst     int
}

func Middleware(q Quota) func(http.Handler) http.Handler {
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			bucket := rate.NewLimiter(rate.Limit(q.PerSecond), q.Burst) // want `x/time/rate limiter.*dropped`
			if r.URL.Path != "/healthz" && !bucket.Allow() {
				http.Error(w, "slow down", http.StatusTooManyRequests)
				return
			}
			next.ServeHTTP(w, r)
		})
	}
}

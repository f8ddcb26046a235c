// Package uberlimit uses Uber's rate limiter.
package uberlimit

import "go.uber.org/ratelimit"

func Throttle(call func()) {
	ratelimit.New(10).Take() // want "policyscope: .*limiter is built anew"
	call()
}

// Pace is silent: the limiter paces one loop.
func Pace(calls []func()) {
	limiter := ratelimit.New(10)
	for _, call := range calls {
		limiter.Take()
		call()
	}
}

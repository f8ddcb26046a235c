// Package quota makes a limiter for a new address, and does not keep it.
package quota

import (
	"golang.org/x/time/rate"
	"net/http"
	"sync"
)

type L struct {
	mu sync.Mutex
	m  map[string]*rate.Limiter
}

func (l *L) get(ip string) *rate.Limiter {
	l.mu.Lock()
	defer l.mu.Unlock()
	if x, ok := l.m[ip]; ok {
		return x
	}
	return rate.NewLimiter(1, 5)
}

func (l *L) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !l.get(r.RemoteAddr).Allow() { // want `the x/time/rate limiter is built anew for each call and then dropped`
		w.WriteHeader(429)
	}
}

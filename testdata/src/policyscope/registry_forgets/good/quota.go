// Package quota is silent: the new limiter is kept.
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
	x := rate.NewLimiter(1, 5)
	l.m[ip] = x
	return x
}

func (l *L) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !l.get(r.RemoteAddr).Allow() {
		w.WriteHeader(429)
	}
}

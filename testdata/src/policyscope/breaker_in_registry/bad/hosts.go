// Package hosts builds the entry that its registry lacks, and forgets to store it.
package hosts

import (
	"net/http"
	"sync"
	"time"

	"github.com/sony/gobreaker/v2"
)

var client = &http.Client{Timeout: 5 * time.Second}

type breaker = gobreaker.CircuitBreaker[*http.Response]

type entry struct{ breaker *breaker }

var (
	mu     sync.Mutex
	byHost = map[string]*entry{}
)

func breakerFor(host string) *breaker {
	mu.Lock()
	defer mu.Unlock()
	if e, ok := byHost[host]; ok {
		return e.breaker
	}
	e := &entry{breaker: gobreaker.NewCircuitBreaker[*http.Response](gobreaker.Settings{Name: host})}
	return e.breaker
}

func Get(host string) (*http.Response, error) {
	return breakerFor(host).Execute(func() (*http.Response, error) { return client.Get("https://" + host + "/stock") }) // want `gobreaker`
}

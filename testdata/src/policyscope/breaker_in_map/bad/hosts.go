// Package hosts builds the breaker that its map lacks, and forgets to store it.
package hosts

import (
	"net/http"
	"sync"
	"time"

	"github.com/sony/gobreaker/v2"
)

var client = &http.Client{Timeout: 5 * time.Second}

type Breakers struct {
	mu     sync.Mutex
	byHost map[string]*gobreaker.CircuitBreaker[*http.Response]
}

func (b *Breakers) Get(host string) (*http.Response, error) {
	b.mu.Lock()
	breaker, ok := b.byHost[host]
	if !ok {
		breaker = gobreaker.NewCircuitBreaker[*http.Response](gobreaker.Settings{Name: host}) // want `gobreaker`
	}
	b.mu.Unlock()
	return breaker.Execute(func() (*http.Response, error) { return client.Get("https://" + host + "/stock") })
}

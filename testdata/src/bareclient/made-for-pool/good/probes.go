// Package probes is silent: whoever takes a client from the pool sets it up.
package probes

import (
	"net/http"
	"sync"
	"time"
)

var clients = sync.Pool{New: func() any { return &http.Client{} }}

func Borrow(timeout time.Duration) *http.Client {
	client := clients.Get().(*http.Client)
	client.Timeout = timeout
	return client
}

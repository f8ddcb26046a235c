// Package probes hands out a client of its own with no timeout.
package probes

import (
	"net/http"
	"sync"
	"time"
)

var clients = sync.Pool{New: func() any { return &http.Client{} }}

func Spare() *http.Client { return &http.Client{} } // want `http\.Client has no timeout`

func Borrow(timeout time.Duration) *http.Client {
	client := clients.Get().(*http.Client)
	client.Timeout = timeout
	return client
}

// Package web builds the project's clients.
package web

import (
	"net/http"
	"time"
)

type Option func(*http.Client)

// NoTimeout is for calls that may take any time.
func NoTimeout() Option { return func(c *http.Client) { c.Timeout = 0 } }

func Within(d time.Duration) Option { return func(c *http.Client) { c.Timeout = d } }

func New(options ...Option) *http.Client {
	c := &http.Client{}
	for _, option := range options {
		option(c)
	}
	return c
}

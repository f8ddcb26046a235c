// Package web leaves a client's timeout to its callers' options.
package web

import (
	"net/http"
	"time"
)

type Option func(*http.Client)

func WithJar(jar http.CookieJar) Option { return func(c *http.Client) { c.Jar = jar } }

func WithLimit(limit time.Duration) Option { return func(c *http.Client) { c.Timeout = limit } }

func New(options ...Option) *http.Client {
	client := &http.Client{}
	for _, option := range options {
		option(client)
	}
	return client
}

// Package config is part of a tree that is silent: the constructor applies defaults that turn zero attempts into four.
package config

import (
	"time"
)

type Retry struct {
	Attempts uint
	Delay    time.Duration
}

type Registry struct {
	URL   string
	Retry Retry
}

func (r Registry) WithDefaults() Registry {
	if r.Retry.Attempts == 0 {
		r.Retry.Attempts = 4
	}
	return r
}

type Config struct{ Registry Registry }

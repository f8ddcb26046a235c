// Package config is part of a tree that is reported: main leaves Attempts at zero in the nested config, which avast takes as endless, and no context is given.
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

type Config struct{ Registry Registry }

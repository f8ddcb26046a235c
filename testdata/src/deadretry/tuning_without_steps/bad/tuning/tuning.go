// Package tuning is part of a tree that is reported: the converted wait.Backoff has a Cap but no Steps.
package tuning

import (
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

type Retry struct{ First, Longest time.Duration }

func Default() Retry { return Retry{First: 200 * time.Millisecond, Longest: 30 * time.Second} }

func (r Retry) Backoff() wait.Backoff {
	return wait.Backoff{Duration: r.First, Cap: r.Longest, Factor: 2, Jitter: 0.1}
}

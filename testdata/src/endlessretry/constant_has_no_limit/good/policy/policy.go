// Package policy holds the retry schedule.
package policy

import (
	"github.com/cenkalti/backoff/v4"
)

func Default() backoff.BackOff {
	return backoff.NewExponentialBackOff()
}

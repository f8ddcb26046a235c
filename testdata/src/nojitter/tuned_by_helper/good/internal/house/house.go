// Package house is part of a tree that is silent: another package's helper sets the jitter.
package house

import (
	"github.com/eapache/go-resiliency/retrier"
)

const jitter = 0.25

func Tune(rs ...*retrier.Retrier) {
	for _, r := range rs {
		r.SetJitter(jitter)
	}
}

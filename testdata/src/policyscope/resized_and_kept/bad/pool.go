// Package pool makes a semaphore, takes its slots and drops it.
package pool

import "golang.org/x/sync/semaphore"

type pool struct {
	slots *semaphore.Weighted
	held  int64
}

func (p *pool) resize(size int64) bool {
	slots := semaphore.NewWeighted(size) // want `built anew`
	fits := slots.TryAcquire(p.held)
	if fits {
		println(size)
	}
	return fits
}

func Fits(held, size int64) bool { return (&pool{held: held}).resize(size) }

// Package pool is silent: the new semaphore replaces the old one, with the slots that were taken.
package pool

import "golang.org/x/sync/semaphore"

type pool struct {
	slots *semaphore.Weighted
	held  int64
}

func (p *pool) resize(size int64) bool {
	slots := semaphore.NewWeighted(size)
	fits := slots.TryAcquire(p.held)
	if fits {
		p.slots = slots
	}
	return fits
}

func Fits(held, size int64) bool { return (&pool{held: held}).resize(size) }

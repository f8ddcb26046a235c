package resil

import (
	"context"
	"sync/atomic"
	"time"
)

// Bulkhead holds the settings of a limit on concurrent attempts. An attempt
// that gets no slot fails with [ErrFull]. No slot is held between attempts.
type Bulkhead struct {
	// Slots is how many attempts may run at once. Zero means 100.
	Slots int
	// MaxWait is the longest wait for a slot. Zero rejects at once.
	MaxWait time.Duration
}

// A bulkhead that waits holds its slots in a channel, which queues callers in
// order. One that does not only counts them, and so takes no lock.
type bulkhead struct {
	maxWait time.Duration
	slots   chan struct{}
	free    atomic.Int64
}

func newBulkhead(v *validator, b Bulkhead) *bulkhead {
	setting(v, "Bulkhead.Slots", &b.Slots, 100)
	setting(v, "Bulkhead.MaxWait", &b.MaxWait, 0)
	if b.MaxWait > 0 {
		return &bulkhead{maxWait: b.MaxWait, slots: make(chan struct{}, b.Slots)}
	}
	counter := new(bulkhead)
	counter.free.Store(int64(b.Slots))
	return counter
}

func (b *bulkhead) enter(ctx context.Context) error {
	switch {
	case b == nil:
		return nil
	case b.maxWait > 0:
		return b.queue(ctx)
	case withdraw(&b.free, 1):
		return nil
	}
	return ErrFull
}

func (b *bulkhead) queue(ctx context.Context) error {
	select {
	case b.slots <- struct{}{}:
		return nil
	default:
	}

	timer := time.NewTimer(b.maxWait)
	defer timer.Stop()
	select {
	case b.slots <- struct{}{}:
		// The slot and the end of ctx can come together.
		if err := ctx.Err(); err != nil {
			b.leave()
			return err
		}
		return nil
	case <-timer.C:
		return ErrFull
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (b *bulkhead) leave() {
	switch {
	case b == nil:
	case b.maxWait > 0:
		<-b.slots
	default:
		b.free.Add(1)
	}
}

// withdraw takes amount from balance, unless that would leave it negative.
func withdraw(balance *atomic.Int64, amount int64) bool {
	for {
		old := balance.Load()
		if old < amount {
			return false
		}
		if balance.CompareAndSwap(old, old-amount) {
			return true
		}
	}
}

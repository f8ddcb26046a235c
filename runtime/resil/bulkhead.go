package resil

import (
	"context"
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

type bulkhead struct {
	slots   chan struct{}
	maxWait time.Duration
}

func newBulkhead(v *validator, b Bulkhead) *bulkhead {
	setting(v, "Bulkhead.Slots", &b.Slots, 100)
	setting(v, "Bulkhead.MaxWait", &b.MaxWait, 0)
	return &bulkhead{make(chan struct{}, b.Slots), b.MaxWait}
}

func (b *bulkhead) enter(ctx context.Context) error {
	if b == nil {
		return nil
	}
	select {
	case b.slots <- struct{}{}:
		return nil
	default:
	}
	if b.maxWait == 0 {
		return ErrFull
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
	if b != nil {
		<-b.slots
	}
}

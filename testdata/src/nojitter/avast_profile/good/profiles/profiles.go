// Package profiles is part of a tree that is silent: the importer replaces the curve with a jittered one.
package profiles

import (
	"context"
	"time"

	"github.com/avast/retry-go/v4"
)

type Profile struct {
	Attempts uint
	Jitter   time.Duration
	Curve    retry.DelayTypeFunc
}

func Storage() Profile {
	return Profile{Attempts: 5, Jitter: 250 * time.Millisecond, Curve: retry.BackOffDelay}
}

func (p Profile) Options(ctx context.Context) []retry.Option {
	return []retry.Option{
		retry.Context(ctx),
		retry.Attempts(p.Attempts),
		retry.MaxJitter(p.Jitter),
		retry.DelayType(p.Curve),
	}
}

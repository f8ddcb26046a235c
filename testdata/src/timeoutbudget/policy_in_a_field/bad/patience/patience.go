// Package patience has a policy that is nothing but numbers.
package patience

import (
	"context"
	"time"
)

type Policy struct {
	Tries       int
	Whole, Each time.Duration
}

func (p Policy) Run(ctx context.Context, work func(context.Context) error) (err error) {
	ctx, cancel := context.WithTimeout(ctx, p.Whole)
	defer cancel()
	for range p.Tries {
		try, stop := context.WithTimeout(ctx, p.Each)
		err = work(try)
		if stop(); err == nil {
			break
		}
		time.Sleep(100 * time.Millisecond)
	}
	return err
}

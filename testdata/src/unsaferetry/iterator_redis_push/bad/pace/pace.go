// Package pace yields attempt numbers with a pause between them.
package pace

import (
	"context"
	"iter"
	"time"
)

func Attempts(ctx context.Context, n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := 0; i < n && ctx.Err() == nil; i++ {
			if !yield(i) {
				return
			}
			time.Sleep(time.Second)
		}
	}
}

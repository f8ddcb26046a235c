// Package netx is part of a tree that is silent: context.AfterFunc closes the connection at the deadline.
package netx

import (
	"context"
	"io"
)

func CloseOnDone(ctx context.Context, c io.Closer) func() bool {
	return context.AfterFunc(ctx, func() { c.Close() })
}

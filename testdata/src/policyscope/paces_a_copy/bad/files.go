// Package files uses its limiter once, and copies without it.
package files

import (
	"context"
	"errors"
	"io"
	"time"

	"golang.org/x/time/rate"
)

type throttled struct {
	source  io.Reader
	limiter *rate.Limiter
}

func (t *throttled) Read(p []byte) (int, error) {
	n, err := t.source.Read(p)
	return n, errors.Join(err, t.limiter.WaitN(context.TODO(), n))
}

func Copy(w io.Writer, r io.Reader) error {
	limiter := rate.NewLimiter(1<<20, 1<<20) // want `the x/time/rate limiter is built anew for each call and then dropped`
	limiter.AllowN(time.Now(), 1<<20)
	_, err := io.Copy(w, r)
	return err
}

// Package files is silent: the limiter goes on to pace the copy.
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
	limiter := rate.NewLimiter(1<<20, 1<<20)
	limiter.AllowN(time.Now(), 1<<20)
	_, err := io.Copy(w, &throttled{r, limiter})
	return err
}

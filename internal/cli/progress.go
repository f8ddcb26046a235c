package cli

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"github.com/resilvet/resilvet/internal/driver"
)

// analyse runs the driver, and shows how far it is if that takes long.
func (c console) analyse(ctx context.Context, opts driver.Options) (*driver.Report, error) {
	defer c.showProgress(&opts, "analysing")()
	return driver.Run(ctx, opts)
}

// showProgress makes a run with opts keep one line of a terminal up to date. It
// returns the function that erases the line.
func (c console) showProgress(opts *driver.Options, doing string) (erase func()) {
	if !isTerminal(c.err) || os.Getenv("TERM") == "dumb" {
		return func() {}
	}
	var done, total atomic.Int64
	opts.Progress = func(d, t int) {
		done.Store(int64(d))
		total.Store(int64(t))
	}
	stop := make(chan struct{})
	go func() {
		width := 0
		// A quick run shows nothing.
		for wait := time.Second; ; wait = time.Second / 10 {
			select {
			case <-time.After(wait):
				line := doing + ": listing packages"
				if total.Load() > 0 {
					line = fmt.Sprintf("%s: %d of %d packages", doing, done.Load(), total.Load())
				}
				width = max(width, len(line))
				_, _ = fmt.Fprintf(c.err, "\r%-*s", width, line)
			case <-stop:
				if width > 0 {
					_, _ = fmt.Fprintf(c.err, "\r%s\r", strings.Repeat(" ", width))
				}
				stop <- struct{}{}
				return
			}
		}
	}()
	return func() {
		stop <- struct{}{}
		<-stop
	}
}

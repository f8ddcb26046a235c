package cli

import (
	"context"
	"errors"
	"flag"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/resilvet/resilvet/internal/baseline"
	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/gate"
	"github.com/resilvet/resilvet/internal/report"
)

// onlyNew holds the flags that hide old findings.
type onlyNew struct {
	since    string
	baseline baselineFlag
}

func gateFlags(flags *flag.FlagSet) *onlyNew {
	g := new(onlyNew)
	flags.Func("since", "report only findings that the merge base with `REV` does not have", func(rev string) error {
		if g.since = rev; rev == "" {
			return errors.New("it needs a revision, such as origin/main")
		}
		return nil
	})
	flags.Var(&g.baseline, "baseline", "hide the findings that `FILE` holds; if empty, hide none")
	return g
}

// run analyses the packages, and leaves out of the report what is old.
func (g *onlyNew) run(ctx context.Context, c console, opts driver.Options) (*driver.Report, error) {
	// What can be refused is refused before the long work.
	var (
		accepted []baseline.Entry
		base     *gate.Base
		err      error
	)
	file := g.baseline.path(opts)
	if file != "" {
		if accepted, err = baseline.Read(file); err != nil {
			return nil, err
		}
	}
	if g.since != "" {
		if base, err = gate.FindBase(ctx, opts.Dir, g.since); err != nil {
			return nil, err
		}
	}
	outcome, err := c.analyse(ctx, opts)
	if err != nil {
		return nil, err
	}

	if len(accepted) > 0 {
		stale := gate.ReviewBaseline(accepted, opts, outcome).Stale
		for _, entry := range stale {
			c.warn("resilvet: stale baseline entry: %s", report.Printable(entry.String()))
		}
		if len(stale) > 0 {
			c.warn("resilvet: remove stale entries with `resilvet baseline -prune`")
		}
	}
	if base == nil {
		gate.Hide(outcome, accepted, opts.Overlay)
		return outcome, nil
	}
	return outcome, g.hideSince(ctx, c, base, accepted, opts, outcome)
}

func (g *onlyNew) hideSince(ctx context.Context, c console, base *gate.Base, accepted []baseline.Entry, opts driver.Options, outcome *driver.Report) error {
	// The copy of the base has to be removed, so an interrupt waits for that.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	erase := c.showProgress(&opts, "analysing the base")
	doubts, err := base.Hide(ctx, opts, outcome, accepted)
	erase()
	if ctx.Err() != nil {
		return errors.New("interrupted")
	}
	for _, doubt := range doubts {
		c.warn("resilvet: some findings may be old: at the merge base with %s, %s", g.since, report.Printable(doubt))
	}
	return err
}

// baselineFlag is the flag -baseline, which overrides the settings even if it is
// given empty.
type baselineFlag struct {
	file string
	set  bool
}

func (b *baselineFlag) String() string { return b.file }

func (b *baselineFlag) Set(file string) error {
	b.file, b.set = file, true
	return nil
}

// path returns the absolute path of a run's baseline, or "" if it has none.
func (b *baselineFlag) path(opts driver.Options) string {
	switch {
	case !b.set:
		return opts.Config.BaselinePath()
	case b.file == "" || filepath.IsAbs(b.file):
		return b.file
	default:
		return filepath.Join(opts.Dir, b.file)
	}
}

package cli

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"io/fs"
	"path/filepath"

	"github.com/resilvet/resilvet/internal/baseline"
	"github.com/resilvet/resilvet/internal/gate"
)

const defaultBaseline = ".resilvet-baseline.jsonl"

func setupBaseline(flags *flag.FlagSet) action {
	target := targetFlags(flags)
	var named baselineFlag
	flags.Var(&named, "baseline", "write `FILE`, not the one in the settings or "+defaultBaseline)
	prune := flags.Bool("prune", false, "only remove stale entries, and accept nothing new")
	return func(ctx context.Context, c console, patterns []string) error {
		opts, err := target.options(patterns)
		if err != nil {
			return err
		}
		file := cmp.Or(named.path(opts), filepath.Join(opts.Dir, defaultBaseline))
		// Reading first keeps the entries that this run does not cover, and
		// spares a file that is no baseline.
		accepted, err := baseline.Read(file)
		if err != nil && (*prune || !errors.Is(err, fs.ErrNotExist)) {
			return err
		}
		outcome, err := c.analyse(ctx, opts)
		if err != nil {
			return err
		}
		if err := c.problems(opts.Dir, outcome); err != nil {
			c.warn("resilvet: the baseline was not written, since it would be incomplete")
			return err
		}

		review := gate.ReviewBaseline(accepted, opts, outcome)
		if *prune {
			review.Added = nil
		}
		if err := gate.WriteBaseline(file, append(review.Kept, review.Added...)); err != nil {
			return err
		}
		shown := cmp.Or(named.file, opts.Config.Baseline, defaultBaseline)
		c.warn("%s: %d added, %d removed, %d kept", shown, len(review.Added), len(review.Stale), len(review.Kept))
		if file != opts.Config.BaselinePath() {
			c.warn("To apply it, pass -baseline %s, or name it under \"baseline\" in the settings.", shown)
		}
		return nil
	}
}

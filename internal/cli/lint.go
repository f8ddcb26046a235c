package cli

import (
	"context"
	"flag"
	"io"

	"github.com/resilvet/resilvet/analyzers"
	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/report"
)

var lintFormats = map[string]func(w io.Writer, dir string, outcome *driver.Report) error{
	"text":   report.Text,
	"json":   report.JSON,
	"sarif":  report.SARIF{Version: version(), Rules: analyzers.All}.Write,
	"github": report.GitHub,
}

func setupLint(flags *flag.FlagSet) action {
	target := targetFlags(flags)
	format := flags.String("format", "text", "write findings as `FORMAT`: text, json, sarif or github")
	gate := gateFlags(flags)
	fixing := fixFlags(flags)
	return func(ctx context.Context, c console, patterns []string) error {
		write, err := pickFormat(*format, lintFormats)
		if err != nil {
			return err
		}
		if *format == "text" && isTerminal(c.out) {
			write = report.Terminal
		}
		opts, err := target.options(patterns)
		if err != nil {
			return err
		}
		if fixing.diff {
			return fixing.showDiff(ctx, c, gate, opts)
		}
		outcome, err := fixing.run(ctx, c, gate, opts)
		if err != nil {
			return err
		}
		if err := write(c.out, opts.Dir, outcome); err != nil {
			return err
		}
		err = c.problems(opts.Dir, outcome)
		if isTerminal(c.err) && outcome.Matched > len(outcome.Skipped) {
			c.warn("%s", report.Closing(outcome))
		}
		if err == nil && len(outcome.Active()) > 0 {
			err = exitFindings
		}
		return err
	}
}

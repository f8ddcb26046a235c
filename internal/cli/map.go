package cli

import (
	"context"
	"flag"
	"io"

	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/report"
)

var mapFormats = map[string]func(w io.Writer, dir string, outcome *driver.Report) error{
	"text":    report.MapTable,
	"json":    report.MapJSON,
	"mermaid": report.MapMermaid,
}

func setupMap(flags *flag.FlagSet) action {
	target := targetFlags(flags)
	format := flags.String("format", "text", "write the map as `FORMAT`: text, json or mermaid")
	return func(ctx context.Context, c console, patterns []string) error {
		write, err := pickFormat(*format, mapFormats)
		if err != nil {
			return err
		}
		opts, err := target.options(patterns)
		if err != nil {
			return err
		}
		outcome, err := c.analyse(ctx, opts)
		if err != nil {
			return err
		}
		if err := write(c.out, opts.Dir, outcome); err != nil {
			return err
		}
		return c.problems(opts.Dir, outcome)
	}
}

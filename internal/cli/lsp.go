package cli

import (
	"context"
	"errors"
	"flag"

	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/lsp"
)

func setupLSP(flags *flag.FlagSet) action {
	target := targetFlags(flags)
	flags.Bool("stdio", true, "speak on standard input and output; some editors pass it, and there is no other way")
	return func(ctx context.Context, c console, args []string) error {
		if len(args) > 0 {
			return errors.New("lsp takes no packages: it analyses the files that the editor opens")
		}
		err := lsp.Serve(ctx, c.in, c.out, version(), func(dir string) (driver.Options, error) {
			module := *target
			module.dir = dir
			return module.options(nil)
		})
		if errors.Is(err, lsp.ErrNoShutdown) {
			return exitCode(1)
		}
		return err
	}
}

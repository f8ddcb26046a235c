package cli

import (
	"context"
	"flag"

	"github.com/resilvet/resilvet/internal/driver/cache"
)

func setupClean(*flag.FlagSet) action {
	return func(context.Context, console, []string) error { return cache.Clean(cache.Dir()) }
}

// Resilvet finds resilience bugs in Go code: unsafe retries, calls that can wait
// for ever, and policies that undo each other.
//
// Run `resilvet help` for its commands and flags.
package main

import (
	"context"
	"os"

	"github.com/resilvet/resilvet/internal/cli"
)

func main() {
	cli.TuneGC()
	os.Exit(cli.Main(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// Resilvet finds resilience bugs in Go code: unsafe retries, calls that can wait
// for ever, and policies that undo each other.
//
// Run `resilvet help` for its commands and flags.
package main

import (
	"context"
	"os"

	"github.com/resilvet/resilvet/internal/cli"
	"github.com/resilvet/resilvet/internal/vet"
)

func main() {
	cli.TuneGC(os.Args[1:])
	if vet.Invoked(os.Args[1:]) {
		vet.Main()
	}
	os.Exit(cli.Main(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

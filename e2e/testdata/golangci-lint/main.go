// Command golangci-lint is golangci-lint with resilvet's plugin: the program
// that "golangci-lint custom" makes, built from modules alone.
//
// It is a tool of this module, so the go command links it once and caches it.
// It lies in testdata so that ./... does not vet all that it imports.
package main

import (
	"fmt"
	"os"
	"runtime"

	"github.com/golangci/golangci-lint/v2/pkg/commands"
	"github.com/golangci/golangci-lint/v2/pkg/exitcodes"

	_ "github.com/resilvet/resilvet/plugin"
)

func main() {
	// With no version, golangci-lint keys its cache on the executable itself.
	if err := commands.Execute(commands.BuildInfo{GoVersion: runtime.Version()}); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(exitcodes.Failure)
	}
}

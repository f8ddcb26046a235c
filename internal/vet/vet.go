// Package vet makes resilvet a tool for "go vet -vettool" and "go fix -fixtool".
//
// The go command calls such a tool with -flags and with -V=full in the user's
// folder, and then once in the folder of each package, dependencies included,
// with a last argument that names a .cfg file.
package vet

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/resilvet/resilvet/analyzers"
	"github.com/resilvet/resilvet/internal/config"
	"github.com/resilvet/resilvet/passes/summary"
)

// Invoked reports whether args, which follow the program's name, come from the
// go command or another build system that speaks its protocol.
func Invoked(args []string) bool {
	if len(args) == 1 && (args[0] == "-flags" || args[0] == "-V=full") {
		return true
	}
	_, ok := readUnit(args)
	return ok
}

// Main answers the call that [Invoked] recognised in os.Args, and exits.
func Main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "resilvet:", err)
		os.Exit(2)
	}
	os.Exit(0)
}

func run(args []string) error {
	if args[0] == "-V=full" {
		id, err := buildID(".", os.Getenv("GOVERSION"))
		if err == nil {
			fmt.Printf("resilvet version devel buildID=%s\n", id)
		}
		return err
	}
	cfg := new(config.Config)
	if unit, ok := readUnit(args); ok {
		if unit.VetxOnly {
			// A dependency gives its fact. Its own settings are none of ours.
			unitchecker.Run(args[len(args)-1], []*analysis.Analyzer{summary.Analyzer})
		}
		var err error
		if cfg, err = config.Load(".", "", analyzers.Names()); err != nil {
			return err
		}
		cfg.Checks = withFlags(cfg.Checks, args)
	}
	suite, err := analyzers.NewSuite(cfg)
	if err != nil {
		return err
	}
	// Every rule has its analyzer, selected or not, so that it has its flag.
	var all []*analysis.Analyzer
	for _, r := range analyzers.All {
		all = append(all, suite.Analyzer(r, func(d *analysis.Diagnostic) { d.Message += " (" + r.Name + ")" }))
	}
	unitchecker.Main(all...)
	return nil
}

// readUnit returns the package that the last argument describes, if it does.
func readUnit(args []string) (unit unitchecker.Config, ok bool) {
	if len(args) == 0 || !strings.HasSuffix(args[len(args)-1], ".cfg") {
		return unit, false
	}
	data, err := os.ReadFile(args[len(args)-1])
	ok = err == nil && json.Unmarshal(data, &unit) == nil && len(unit.GoFiles) > 0
	return unit, ok
}

// withFlags applies vet's flags to a list of checks: -RULE runs only the rules
// so named, and -RULE=false drops one. Unitchecker would merely hide the other
// rules' reports, and a hidden rule must not silence one that is shown.
func withFlags(checks, args []string) []string {
	var only, dropped []string
	for _, arg := range args {
		name, value, _ := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		if !slices.Contains(analyzers.Names(), name) {
			continue
		}
		if on, err := strconv.ParseBool(value); on || err != nil {
			only = append(only, name)
		} else {
			dropped = append(dropped, "-"+name)
		}
	}
	if len(only) > 0 {
		return only
	}
	return slices.Concat(checks, dropped)
}

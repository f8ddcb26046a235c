package cli

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/resilvet/resilvet/analyzers"
	"github.com/resilvet/resilvet/internal/config"
	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/driver/cache"
	"github.com/resilvet/resilvet/internal/report"
)

// target holds the flags that say what to analyse.
type target struct {
	dir, configFile, checks, tags string
	// tests is nil unless the flag overrides the settings.
	tests *bool
}

func targetFlags(flags *flag.FlagSet) *target {
	t := new(target)
	flags.StringVar(&t.dir, "C", "", "work as if started in `DIR`")
	flags.StringVar(&t.configFile, "config", "", "read settings from `FILE`, not from the nearest .resilvet.yml")
	flags.StringVar(&t.checks, "checks", "", "apply the rules in `LIST`: all, default, RULE or -RULE, with commas")
	flags.StringVar(&t.tags, "tags", "", "satisfy the build tags in `LIST`")
	flags.BoolFunc("tests", "analyse test files too", func(text string) error {
		on, err := strconv.ParseBool(text)
		t.tests = &on
		return err
	})
	return t
}

// options loads the settings and lays the flags over them.
func (t *target) options(patterns []string) (driver.Options, error) {
	opts := driver.Options{Patterns: patterns, Tags: t.tags}
	var err error
	if opts.Dir, err = filepath.Abs(t.dir); err != nil {
		return opts, err
	}
	if info, err := os.Stat(opts.Dir); err != nil || !info.IsDir() {
		return opts, fmt.Errorf("-C %s: no such folder", t.dir)
	}
	if opts.Config, err = config.Load(opts.Dir, t.configFile, analyzers.Names()); err != nil {
		return opts, err
	}
	if t.checks != "" {
		opts.Config.Checks = strings.Split(t.checks, ",")
	}
	if t.tests != nil {
		opts.Config.Tests = *t.tests
	}
	if opts.Rules, err = analyzers.Select(opts.Config.Checks); err != nil {
		return opts, err
	}
	opts.Cache = cache.Open(cache.Dir())
	return opts, nil
}

// pickFormat returns the writer that -format names.
func pickFormat[W any](name string, formats map[string]W) (W, error) {
	write, ok := formats[name]
	if !ok {
		return write, config.Unknown("format", name, slices.Sorted(maps.Keys(formats)))
	}
	return write, nil
}

// problems says what could not be analysed, and fails if there is anything.
func (c console) problems(dir string, outcome *driver.Report) error {
	if len(outcome.Problems) == 0 {
		return nil
	}
	for _, line := range report.Problems(dir, outcome) {
		c.warn("resilvet: %s", line)
	}
	return exitTrouble
}

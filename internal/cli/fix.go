package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"

	"github.com/hexops/gotextdiff"
	"github.com/hexops/gotextdiff/myers"

	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/driver/load"
	"github.com/resilvet/resilvet/internal/fix/apply"
	"github.com/resilvet/resilvet/internal/report"
)

// fixing holds the flags that apply or show fixes.
type fixing struct {
	fix, diff, runtime bool
	// clone is the folder that -runtime names, if it names one.
	clone string
}

func fixFlags(flags *flag.FlagSet) *fixing {
	f := new(fixing)
	flags.BoolVar(&f.fix, "fix", false, "apply the fixes, and report what remains")
	flags.BoolVar(&f.diff, "diff", false, "print the fixes as a patch, and change nothing")
	flags.BoolFunc("runtime", "with -fix, add resilvet's runtime where fixes need it; -runtime=DIR takes it from a clone", func(text string) (err error) {
		if f.runtime, err = strconv.ParseBool(text); err != nil {
			f.runtime, f.clone = true, text
		}
		return nil
	})
	return f
}

// run applies the fixes if that is asked for, and returns what remains.
func (f *fixing) run(ctx context.Context, c console, gate *onlyNew, opts driver.Options) (*driver.Report, error) {
	switch {
	case f.fix:
		plan, err := f.apply(ctx, gate, opts)
		if err != nil {
			return nil, err
		}
		c.summarise(opts.Dir, "applied", plan)
	case f.runtime:
		return nil, errors.New("-runtime needs -fix")
	}
	return gate.run(ctx, c, opts)
}

func (f *fixing) apply(ctx context.Context, gate *onlyNew, opts driver.Options) (plan *apply.Plan, err error) {
	// An interrupt waits for the files to be put back.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	var journal apply.Journal
	defer func() { err = journal.Close(err) }()

	var modules []string
	for {
		if plan, err = makePlan(ctx, gate, opts); err != nil {
			return nil, err
		}
		known := len(modules)
		for _, finding := range plan.Report.Active() {
			dir := load.ModuleOf(finding.File)
			if !f.runtime || finding.Fix == nil || !finding.Fix.NeedsRuntime || slices.Contains(modules, dir) {
				continue
			}
			if f.clone != "" && !filepath.IsAbs(f.clone) {
				f.clone = filepath.Join(opts.Dir, f.clone)
			}
			if err := journal.AddRuntime(ctx, dir, f.clone); err != nil {
				return nil, err
			}
			modules = append(modules, dir)
		}
		if len(modules) == known {
			break
		}
	}
	err = journal.Write(plan)
	for _, dir := range modules {
		if err == nil {
			err = journal.Vendor(ctx, dir)
		}
	}
	return plan, err
}

// makePlan works out the fixes of the findings that the gate lets through.
func makePlan(ctx context.Context, gate *onlyNew, opts driver.Options) (*apply.Plan, error) {
	return apply.Make(ctx, opts, func(ctx context.Context, opts driver.Options) (*driver.Report, error) {
		return gate.run(ctx, console{err: io.Discard}, opts)
	})
}

// showDiff prints what -fix would do.
func (f *fixing) showDiff(ctx context.Context, c console, gate *onlyNew, opts driver.Options) error {
	if f.runtime {
		return errors.New("-runtime changes go.mod, so it cannot go with -diff")
	}
	plan, err := makePlan(ctx, gate, opts)
	if err != nil {
		return err
	}
	for _, file := range slices.Sorted(maps.Keys(plan.After)) {
		name, before := relative(opts.Dir, file), string(plan.Before[file])
		edits := myers.ComputeEdits("", before, string(plan.After[file]))
		if _, err := fmt.Fprint(c.out, gotextdiff.ToUnified("a/"+name, "b/"+name, before, edits)); err != nil {
			return err
		}
	}
	c.summarise(opts.Dir, "shown", plan)
	if err := c.problems(opts.Dir, plan.Report); err != nil {
		return err
	}
	if len(plan.Fixed)+len(plan.Report.Active()) > 0 {
		return exitFindings
	}
	return nil
}

func (c console) summarise(dir, done string, plan *apply.Plan) {
	for _, err := range plan.Refused {
		c.warn("resilvet: %s", report.Printable(err.Error()))
	}
	if len(plan.Fixed) > 0 {
		c.warn("resilvet: %s %s", fixes(len(plan.Fixed)), done)
	}
	heading := "resilvet: these make a choice for you, so review them:\n"
	for _, f := range plan.Fixed {
		if f.Fix.Choice {
			c.warn("%s\t%s", heading, report.Printable(fmt.Sprintf("%s: %s: %s (%s)", relative(dir, f.File), f.Func, f.Fix.Title, f.Rule)))
			heading = ""
		}
	}
	if plan.HeldBack > 0 {
		c.warn("resilvet: %s held back for want of resilvet's runtime; -fix -runtime adds it to go.mod", fixes(plan.HeldBack))
	}
}

func fixes(n int) string {
	if n == 1 {
		return "1 fix"
	}
	return fmt.Sprint(n, " fixes")
}

func relative(dir, file string) string {
	if rel, err := filepath.Rel(dir, file); err == nil {
		file = rel
	}
	return filepath.ToSlash(file)
}

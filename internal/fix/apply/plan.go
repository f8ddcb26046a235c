// Package apply works fixes out in memory, and then writes them to disk.
package apply

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/driver/load"
)

// maxRounds is far above what fixes that uncover one another need.
const maxRounds = 10

// A Plan is the fixes of a run.
type Plan struct {
	// Before and After hold the text of the files that change.
	Before, After map[string][]byte
	// Fixed lists the findings whose fixes are applied, each at its place in the round that found it.
	Fixed []driver.Finding
	// Refused says why files are left alone.
	Refused []error
	// HeldBack counts the fixes that wait for the runtime.
	HeldBack int
	// Report is what remains.
	Report *driver.Report
}

// An Analyser returns the findings for some options.
type Analyser func(context.Context, driver.Options) (*driver.Report, error)

// Make applies fixes to an overlay until no more apply. Nothing is written. A
// fix that does not type-check, or does not cure its finding, is taken back.
func Make(ctx context.Context, opts driver.Options, analyse Analyser) (*Plan, error) {
	p := &planner{Before: map[string][]byte{}, After: map[string][]byte{}, opts: opts, analyse: analyse, barred: map[fault]bool{}}
	err := p.run(ctx)
	for round := 0; err == nil && round < maxRounds && len(p.due()) > 0; round++ {
		if err = p.pin(ctx); err == nil {
			err = p.round(ctx)
		}
	}
	maps.DeleteFunc(p.After, func(file string, text []byte) bool { return bytes.Equal(text, p.Before[file]) })
	return &p.Plan, err
}

type planner struct {
	Plan
	opts    driver.Options
	analyse Analyser
	// barred holds the findings whose fixes were taken back.
	barred map[fault]bool
}

// A fault identifies a finding across moved lines.
type fault struct{ file, fn, rule, message string }

func faultOf(f driver.Finding) fault { return fault{f.File, f.Func, f.Rule, f.Message} }

func (p *planner) run(ctx context.Context) (err error) {
	opts := p.opts
	opts.Overlay = maps.Clone(p.After)
	p.Report, err = p.analyse(ctx, opts)
	return err
}

// pin reads the files that have fixes and analyses them as read, since offsets are good only for that text.
func (p *planner) pin(ctx context.Context) error {
	known := len(p.Before)
	for file := range p.due() {
		if p.Before[file] == nil {
			text, err := os.ReadFile(file)
			if err != nil {
				return err
			}
			p.Before[file], p.After[file] = text, text
		}
	}
	if len(p.Before) == known {
		return nil
	}
	return p.run(ctx)
}

// round applies the fixes that are due, and judges them by analysing again.
func (p *planner) round(ctx context.Context) error {
	due, last, old := p.due(), maps.Clone(p.After), p.Report
	maps.DeleteFunc(due, func(file string, _ []driver.Finding) bool { return last[file] == nil })
	files := slices.Sorted(maps.Keys(due))
	takeBack := func(file, why string, findings ...driver.Finding) {
		for _, f := range findings {
			p.barred[faultOf(f)] = true
		}
		p.Refused = append(p.Refused, fmt.Errorf("%s: a fix was left out, because %s", file, why))
		p.After[file] = last[file]
		delete(due, file)
	}
	for _, file := range files {
		var err error
		if p.After[file], err = Text(last[file], fixesOf(due[file])); err != nil {
			takeBack(file, "it would not compile: "+err.Error(), due[file]...)
		}
	}
	if err := p.run(ctx); err != nil {
		return err
	}

	applied, before, after := len(due), tally(old), tally(p.Report)
	for _, file := range files {
		broken := slices.IndexFunc(p.Report.Problems, func(problem driver.Problem) bool {
			return filepath.Dir(problem.File) == filepath.Dir(file) && !slices.Contains(old.Problems, problem)
		})
		futile := slices.IndexFunc(due[file], func(f driver.Finding) bool { return after[faultOf(f)] >= before[faultOf(f)] })
		switch {
		case due[file] == nil:
		case broken >= 0:
			takeBack(file, "it would not compile: "+p.Report.Problems[broken].Message, due[file]...)
		case futile >= 0:
			f := due[file][futile]
			takeBack(file, "it would not cure "+f.Rule+" in "+f.Func, f)
		}
		p.Fixed = append(p.Fixed, due[file]...)
	}
	if len(due) < applied {
		return p.run(ctx)
	}
	return nil
}

func tally(report *driver.Report) map[fault]int {
	counts := map[fault]int{}
	for _, f := range report.Active() {
		counts[faultOf(f)]++
	}
	return counts
}

// due returns, by file, the findings whose fixes can be applied now, and counts those held back.
func (p *planner) due() map[string][]driver.Finding {
	due := map[string][]driver.Finding{}
	p.HeldBack = 0
	for _, f := range p.Report.Active() {
		switch {
		case f.Fix == nil || p.barred[faultOf(f)]:
		case f.Fix.NeedsRuntime && !driver.RequiresRuntime(filepath.Join(load.ModuleOf(f.File), "go.mod"), nil):
			p.HeldBack++
		default:
			due[f.File] = append(due[f.File], f)
		}
	}
	return due
}

func fixesOf(findings []driver.Finding) []*driver.Fix {
	fixes := make([]*driver.Fix, len(findings))
	for i, f := range findings {
		fixes[i] = f.Fix
	}
	return fixes
}

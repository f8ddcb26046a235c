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
// file whose fixes do not type-check goes back to what it was.
func Make(ctx context.Context, opts driver.Options, analyse Analyser) (*Plan, error) {
	p := &Plan{Before: map[string][]byte{}, After: map[string][]byte{}}
	base := opts.Overlay
	run := func() (err error) {
		opts.Overlay = map[string][]byte{}
		maps.Copy(opts.Overlay, base)
		maps.Copy(opts.Overlay, p.After)
		p.Report, err = analyse(ctx, opts)
		return err
	}
	// Offsets are good only for the text that was analysed, so that text is pinned and analysed again.
	pin := func() (pinned bool, err error) {
		for file := range p.due(base, nil) {
			if p.Before[file] == nil {
				if p.Before[file], err = os.ReadFile(file); err != nil {
					return false, err
				}
				p.After[file], pinned = p.Before[file], true
			}
		}
		return pinned, nil
	}

	if err := run(); err != nil {
		return nil, err
	}
	refused := map[string]bool{}
	for round := 0; round < maxRounds; round++ {
		pinned, err := pin()
		if err == nil && pinned {
			err = run()
		}
		if err != nil {
			return nil, err
		}
		due, last, problems := p.due(base, refused), maps.Clone(p.After), p.Report.Problems
		maps.DeleteFunc(due, func(file string, _ []driver.Finding) bool { return last[file] == nil })
		if len(due) == 0 {
			break
		}
		refuse := func(file string, why any) {
			p.After[file], refused[file] = last[file], true
			p.Refused = append(p.Refused, fmt.Errorf("%s: a fix was left out, because it would not compile: %v", file, why))
			delete(due, file)
		}
		for _, file := range slices.Sorted(maps.Keys(due)) {
			if p.After[file], err = Text(last[file], fixesOf(due[file])); err != nil {
				refuse(file, err)
			}
		}
		if err := run(); err != nil {
			return nil, err
		}
		count := len(due)
		for _, problem := range p.Report.Problems {
			for _, file := range slices.Sorted(maps.Keys(due)) {
				if filepath.Dir(file) == filepath.Dir(problem.File) && !slices.Contains(problems, problem) {
					refuse(file, problem.Message)
				}
			}
		}
		if len(due) < count {
			if err := run(); err != nil {
				return nil, err
			}
		}
		for _, file := range slices.Sorted(maps.Keys(due)) {
			p.Fixed = append(p.Fixed, due[file]...)
		}
	}
	maps.DeleteFunc(p.After, func(file string, text []byte) bool { return bytes.Equal(text, p.Before[file]) })
	return p, nil
}

// due returns, by file, the findings whose fixes can be applied now, and counts those held back.
func (p *Plan) due(overlay map[string][]byte, refused map[string]bool) map[string][]driver.Finding {
	due := map[string][]driver.Finding{}
	p.HeldBack = 0
	for _, f := range p.Report.Active() {
		switch {
		case f.Fix == nil || refused[f.File]:
		case f.Fix.NeedsRuntime && !driver.RequiresRuntime(filepath.Join(load.ModuleOf(f.File), "go.mod"), overlay):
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

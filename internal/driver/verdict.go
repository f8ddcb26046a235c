package driver

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/driver/skeleton"
)

// A verdict is a [rule.Result] in a form that can be stored. Its positions hold
// base names, so that it is as good in another checkout.
type verdict struct {
	Findings []Finding
	Retries  []Retry
	Calls    []Call
	Limited  []string
}

func resolve(fset *token.FileSet, files []*ast.File, path string, result *rule.Result) *verdict {
	at := func(pos token.Pos) Position {
		if !slices.ContainsFunc(files, func(f *ast.File) bool { return f.FileStart <= pos && pos <= f.FileEnd }) {
			return Position{}
		}
		p := position(fset.PositionFor(pos, false))
		p.File = filepath.Base(p.File)
		return p
	}
	var resolveFix func(*rule.Fix) *Fix
	resolveFix = func(fix *rule.Fix) *Fix {
		if fix == nil {
			return nil
		}
		out := &Fix{Title: fix.Title, Choice: fix.Choice, NeedsRuntime: fix.NeedsRuntime, Alternative: resolveFix(fix.Alternative)}
		for _, edit := range fix.Edits {
			out.Edits = append(out.Edits, Edit{at(edit.Pos).Offset, at(max(edit.Pos, edit.End)).Offset, string(edit.NewText)})
		}
		return out
	}

	v := new(verdict)
	silenced := nolintRanges(fset, files)
	for _, f := range result.Findings {
		finding := Finding{
			Position: at(f.Pos), End: at(max(f.Pos, f.End)), Rule: f.Rule, Message: f.Message,
			Package: path, Func: f.Func, Subject: f.Subject, Fix: resolveFix(f.Fix), Ignored: f.Ignored,
		}
		if finding.Ignored == "" {
			finding.Ignored = silenced.reason(finding.Position)
		}
		for _, step := range f.Chain {
			finding.Chain = append(finding.Chain, Step{at(step.Pos), step.Package, step.Func, step.Message})
		}
		v.Findings = append(v.Findings, finding)
	}
	for _, r := range result.Retries {
		v.Retries = append(v.Retries, Retry{at(r.Pos), path, r.Func, r.Form, r.Attempts})
	}
	for _, c := range result.Calls {
		v.Calls = append(v.Calls, Call{
			Position: at(c.Pos), End: at(max(c.Pos, c.End)), Package: path, Func: c.Func,
			Effect: c.Effect, Repeat: c.Repeat, Deadline: c.Deadline, Time: c.Time,
			Stack: append([]rule.Policy(nil), c.Stack...), Attempts: c.Attempts, Unresolved: c.Unresolved(),
		})
	}
	for _, name := range result.Limited {
		v.Limited = append(v.Limited, path+"."+name)
	}
	return v
}

// collect adds the outcome for settled units to a report.
func (r *run) collect(units []*unit, report *Report) {
	report.Checked += int(r.checked.Load())
	if report.Modules == nil {
		report.Modules = map[string]string{}
	}
	far := symbols{run: r, byPackage: map[string]map[string]Position{}}
	for _, u := range units {
		report.Problems = append(append(report.Problems, u.problems...), u.ruleProblems...)
		if !r.asked[u] {
			continue
		}
		if u.verdict == nil {
			if len(u.Files) > 0 {
				report.Skipped = append(report.Skipped, u.Path)
			}
			continue
		}
		report.Packages = append(report.Packages, u.Path)
		if u.Module != nil && u.Module.Main {
			report.Modules[u.Module.Path] = u.Module.Dir
		}
		// place makes positions absolute, and reports whether they are included.
		place := func(positions ...*Position) bool {
			for _, p := range positions {
				p.File = filepath.Join(u.Dir, p.File)
			}
			return !r.opts.Config.Excluded(positions[0].File)
		}
		for _, finding := range u.verdict.Findings {
			if !place(&finding.Position, &finding.End) {
				continue
			}
			finding.Chain = slices.Clone(finding.Chain)
			for i := range finding.Chain {
				if step := &finding.Chain[i]; step.File != "" {
					place(&step.Position)
				} else {
					step.Position = far.find(step.Package, step.Func)
				}
			}
			report.Findings = append(report.Findings, finding)
		}
		for _, retry := range u.verdict.Retries {
			if place(&retry.Position) {
				report.Retries = append(report.Retries, retry)
			}
		}
		for _, call := range u.verdict.Calls {
			if place(&call.Position, &call.End) {
				report.Calls = append(report.Calls, call)
			}
		}
		report.Limited = append(report.Limited, u.verdict.Limited...)
	}
}

// symbols turns the far ends of findings, which are stored by name, into lines.
type symbols struct {
	run       *run
	byPackage map[string]map[string]Position
}

// find returns the place of "Name" or "Type.Method", or else that of the type.
func (s symbols) find(path, name string) Position {
	places, ok := s.byPackage[path]
	if !ok {
		places = map[string]Position{}
		if i := slices.IndexFunc(s.run.units, func(u *unit) bool { return u.Path == path }); i >= 0 {
			for _, file := range s.run.units[i].Files {
				s.index(filepath.Join(s.run.units[i].Dir, file), places)
			}
		}
		s.byPackage[path] = places
	}
	if place, ok := places[name]; ok {
		return place
	}
	owner, _, _ := strings.Cut(name, ".")
	return places[owner]
}

func (s symbols) index(file string, places map[string]Position) {
	text, ok := s.run.opts.Overlay[file]
	if !ok {
		text, _ = os.ReadFile(file) // a step with no place still has its name
	}
	fset := token.NewFileSet()
	syntax, _ := parser.ParseFile(fset, file, skeleton.Strip(text), parser.SkipObjectResolution)
	for name, id := range skeleton.Declarations(syntax) {
		at := fset.Position(id.Pos())
		places[name] = Position{File: file, Line: at.Line, Column: at.Column}
	}
}

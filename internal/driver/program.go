package driver

import (
	"context"
	"errors"
	"fmt"
	"go/token"
	"go/types"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/resilvet/resilvet/internal/driver/cache"
	"github.com/resilvet/resilvet/internal/driver/load"
	"github.com/resilvet/resilvet/passes/summary"
)

// A program is a graph of packages and all that is known of them so far.
type program struct {
	graph *load.Graph
	units []*unit // each after its imports
	fset  *token.FileSet
	cache *cache.Cache
	// distrust is set for a second try after a damaged entry: the cache is then
	// written but not read.
	distrust bool
	// once says that the program will not be analysed again.
	once bool
	// types guards the packages that export data fills in. Reading one
	// package's data adds objects to those below it, which checks may be using.
	types sync.RWMutex
}

// A unit is a package of a program.
type unit struct {
	*load.Package
	imports []*unit
	// local marks a package that may be edited, or that imports one.
	local bool
	// nearC marks a package that C's types may reach. The standard library
	// keeps them to itself.
	nearC bool
	// shared marks a package whose types and fact are worth storing.
	shared bool
	// fromSource marks a pinned package that is needed and not in the cache.
	fromSource bool
	// summarised marks a package that has a fact which something reads.
	summarised bool
	// readers counts the importers that may yet need the package's fact.
	readers atomic.Int32
	// words is kept for as long as the text of a local package stays the same.
	words words
	state
}

// state is what settling a package leaves behind. It is replaced as a whole.
type state struct {
	key cache.Key
	// pkg is empty until it is checked or read from export data.
	pkg *types.Package
	// over holds the packages of the imports, which pkg's types refer to.
	over []*types.Package
	// fact is nil for a package that has none, until it is loaded, and once it
	// has no readers left.
	fact              *summary.Fact
	hasTypes, hasFact bool
	// sources is the text of a local package, for as long as it lacks types.
	sources [][]byte
	// outline is set for a local package that is shared.
	outline *outline
	// verdict is set for a package that was asked for.
	verdict    *verdict
	verdictKey cache.Key

	// problems concern importers too, and ruleProblems only the verdict.
	problems, ruleProblems []Problem
	// tainted marks a package that has a problem, or imports a tainted one.
	// Nothing about it is stored.
	tainted bool
	// unsaved marks a package that an overlay changes, or that imports one.
	// Nothing about it goes to disk.
	unsaved bool
}

func newProgram(graph *load.Graph, store *cache.Cache) *program {
	p := &program{graph: graph, fset: token.NewFileSet(), cache: store}
	units := make(map[*load.Package]*unit, len(graph.Packages))
	for _, pkg := range graph.Packages {
		u := &unit{Package: pkg, local: pkg.Root || !versioned(pkg), nearC: pkg.Cgo}
		for _, dep := range pkg.Imports {
			u.imports = append(u.imports, units[dep])
			u.local = u.local || units[dep].local
			u.nearC = u.nearC || units[dep].nearC && !dep.Standard
		}
		for _, dep := range u.imports {
			dep.shared = dep.shared || u.local
		}
		units[pkg] = u
		p.units = append(p.units, u)
	}
	p.plan()
	return p
}

// versioned reports whether a package comes from a release, and not from a
// folder that someone works in.
func versioned(pkg *load.Package) bool {
	module := pkg.Module
	if module != nil && module.Replace != nil {
		module = module.Replace
	}
	return pkg.Standard && module == nil || module != nil && module.Version != ""
}

// plan forgets all that is known, and decides which pinned packages to check.
func (p *program) plan() {
	keys := p.pinnedKeys()
	for i, u := range p.units {
		u.state, u.fromSource = state{key: keys[i]}, false
		u.readers.Store(0)
	}
	needed, read := map[*unit]bool{}, map[*unit]bool{}
	for _, u := range slices.Backward(p.units) {
		if !u.local {
			u.fromSource = needed[u] && (!p.readable().Has(u.key) || !p.cache.Has(u.key.Sub("fact")))
		}
		u.summarised = (u.local || read[u]) && summary.Wanted(u.Path, u.Module)
		if u.local || u.fromSource {
			for _, dep := range u.imports {
				needed[dep], read[dep] = true, read[dep] || u.local || u.summarised
				dep.readers.Add(1)
			}
		}
	}
}

// readable returns the cache to read from.
func (p *program) readable() *cache.Cache {
	if p.distrust {
		return nil
	}
	return p.cache
}

// A run is one analysis of a program.
type run struct {
	*program
	opts  Options
	asked map[*unit]bool
	// files is nil unless the verdicts need hold only for these.
	files []string
	// imported holds the units that another of this run imports.
	imported map[*unit]bool
	checks   checks
	checked  atomic.Int64
	pieces   *pieceStore
}

// analyse adds to report the outcome for the packages that were asked for or,
// if files is not nil, for those of them that hold one of the files.
func (p *program) analyse(ctx context.Context, opts Options, files []string, report *Report) error {
	r := &run{program: p, opts: opts, files: files, asked: map[*unit]bool{}, checks: checks{}}
	for _, u := range p.units {
		if !u.Root || files != nil && len(r.focus(u)) == 0 {
			continue
		}
		report.Matched++
		included := func(name string) bool { return !opts.Config.Excluded(filepath.Join(u.Dir, name)) }
		if slices.ContainsFunc(u.Files, included) || u.Error != nil && len(u.Files) == 0 {
			r.asked[u] = true
			r.checks.add(u.Module, opts, files)
		}
	}

	units := r.needed()
	err := r.settleAll(ctx, units)
	if errors.Is(err, errDamaged) {
		p.distrust = true
		p.plan()
		err = r.settleAll(ctx, units)
		p.distrust = false
	}
	if err != nil {
		return err
	}
	for _, pattern := range p.graph.Unmatched {
		report.Problems = append(report.Problems, Problem{
			Message: fmt.Sprintf("%s matches no packages; check the path, or name its build tags with -tags", pattern),
		})
	}
	r.collect(units, report)
	return nil
}

// focus returns the names of those of a unit's files that the run is limited to.
func (r *run) focus(u *unit) (names []string) {
	for _, file := range r.files {
		if name := filepath.Base(file); filepath.Dir(file) == u.Dir && slices.Contains(u.Files, name) {
			names = append(names, name)
		}
	}
	return names
}

// needed returns the packages asked for and all below them, imports first.
func (r *run) needed() []*unit {
	var units []*unit
	r.imported = map[*unit]bool{}
	for _, u := range slices.Backward(r.units) {
		if r.asked[u] || r.imported[u] {
			units = append(units, u)
			for _, dep := range u.imports {
				r.imported[dep] = true
			}
		}
	}
	slices.Reverse(units)
	return units
}

// settleAll settles each unit after its imports, on all cores.
func (r *run) settleAll(ctx context.Context, units []*unit) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	r.pieces = r.newPieceStore()

	waiting := make(map[*unit]int, len(units))
	importers := make(map[*unit][]*unit, len(units))
	ready, done := make(chan *unit, len(units)), make(chan *unit, len(units))
	for _, u := range units {
		for _, dep := range u.imports {
			importers[dep] = append(importers[dep], u)
		}
		if waiting[u] = len(u.imports); waiting[u] == 0 {
			ready <- u
		}
	}
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for u := range ready {
				release := sync.OnceFunc(func() { done <- u })
				if ctx.Err() == nil {
					if err := r.settle(ctx, u, release); err != nil {
						cancel(err)
					}
				}
				release()
			}
		})
	}
	for i := range units {
		if r.opts.Progress != nil {
			r.opts.Progress(i, len(units))
		}
		for _, importer := range importers[<-done] {
			if waiting[importer]--; waiting[importer] == 0 {
				ready <- importer
			}
		}
	}
	close(ready)
	workers.Wait()
	return context.Cause(ctx)
}

package driver

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/gcexportdata"

	"github.com/resilvet/resilvet/internal/driver/cache"
	"github.com/resilvet/resilvet/passes/summary"
)

// errDamaged says that an entry which was counted on has since proved unreadable.
var errDamaged = errors.New("the cache is damaged; run `resilvet clean`")

// settle brings a unit up to date, given that its imports are. If there is more
// to do once importers have all that they need, it calls release first.
func (r *run) settle(ctx context.Context, u *unit, release func()) error {
	if !u.local && u.pkg != nil {
		return nil
	}
	next := state{key: u.key, pkg: types.NewPackage(u.Path, u.Name)}
	if u.Path == "unsafe" {
		u.state = state{key: u.key, pkg: types.Unsafe, hasTypes: true, hasFact: true, outline: new(outline), verdict: new(verdict)}
		return nil
	}
	for _, dep := range u.imports {
		next.over = append(next.over, dep.pkg)
		next.tainted = next.tainted || dep.tainted
		next.unsaved = next.unsaved || dep.unsaved
	}
	if !u.local && !u.fromSource {
		u.state = next
		return nil
	}

	sources, err := r.read(u, &next)
	switch {
	case u.Error != nil:
		next.fail(r.listProblem(u))
	case err != nil:
		next.fail(Problem{Message: err.Error()})
	default:
		if u.local && !next.tainted {
			next.key = r.localKey(u, sources)
			if r.asked[u] {
				next.verdictKey = next.key.Sub(r.checks.of(u.Module).digest + strings.Join(r.focus(u), "/"))
			}
			if r.recall(u, &next) {
				if u.shared && !next.hasTypes {
					next.sources = sources
				}
				break
			}
		}
		if err := r.load(u.imports); err != nil {
			return err
		}
		r.check(ctx, u, sources, &next, func() {
			r.adopt(u, next)
			release()
		})
		return nil
	}
	r.adopt(u, next)
	return nil
}

// adopt gives a unit its new state, and drops the facts that it was the last to
// need. Sketches take more memory than all else but types.
func (r *run) adopt(u *unit, next state) {
	if u.state = next; u.local && !r.once {
		return
	}
	if u.readers.Load() == 0 {
		u.fact = nil
	}
	for _, dep := range u.imports {
		if dep.readers.Add(-1) == 0 {
			dep.fact = nil
		}
	}
}

func (s *state) fail(problem Problem) {
	s.problems, s.tainted = append(s.problems, problem), true
}

// read returns the text of a package's files.
func (r *run) read(u *unit, next *state) ([][]byte, error) {
	sources := make([][]byte, len(u.Files))
	for i, name := range u.Files {
		file := filepath.Join(u.Dir, name)
		saved, err := os.ReadFile(file)
		if text, ok := r.opts.Overlay[file]; ok && (err != nil || !bytes.Equal(text, saved)) {
			sources[i], next.unsaved = text, true
			continue
		}
		if err != nil {
			return nil, err
		}
		sources[i] = saved
	}
	return sources, nil
}

// recall fills in next from the unit's last state or from the cache, and
// reports whether that spares checking the package.
func (r *run) recall(u *unit, next *state) bool {
	if last := u.state; last.key == next.key && !last.tainted && (last.outline != nil || !r.imported[u]) {
		next.outline, next.fact, next.hasFact = last.outline, last.fact, last.hasFact
		if last.verdictKey == next.verdictKey || !r.asked[u] {
			next.verdict, next.verdictKey = last.verdict, last.verdictKey
		}
		if slices.Equal(last.over, next.over) && (next.verdict != nil || !r.asked[u]) {
			next.pkg, next.hasTypes = last.pkg, last.hasTypes
			return true
		}
	}
	if r.asked[u] && next.verdict == nil {
		if next.verdict = cache.Get[verdict](r.readable(), next.verdictKey); next.verdict == nil {
			return false
		}
	}
	if u.shared && next.outline == nil {
		next.outline = cache.Get[outline](r.readable(), next.key)
		return next.outline != nil && r.pieces.has(next.outline.Pieces...)
	}
	return true
}

// writable returns the cache in which to store what is known of a package.
func (r *run) writable(s *state) *cache.Cache {
	if s.tainted || s.unsaved {
		return nil
	}
	return r.cache
}

// remember stores what importers need of a package that has been checked.
func (r *run) remember(u *unit, next *state) error {
	disk := r.writable(next)
	if next.tainted || !u.shared || disk == nil && (!u.local || !r.imported[u]) {
		return nil
	}

	if u.local {
		if next.outline = newOutline(u, next.pkg, next.fact.Table()); disk != nil {
			next.outline.Pieces = r.pieces.store(next.fact.Table())
		}
		cache.Put(disk, next.key, next.outline)
		return nil
	}
	var fact []byte // empty for none
	// Stored, a fact is far smaller, and most of its records are never looked at.
	if next.fact != nil {
		fact, next.fact = next.fact.Table().Encode(), new(summary.Fact)
		if err := next.fact.UnmarshalBinary(fact); err != nil {
			return err
		}
	}
	disk.Write(next.key.Sub("fact"), fact)
	var data bytes.Buffer
	if err := gcexportdata.Write(&data, nil, next.pkg); err != nil {
		return err
	}
	disk.Write(next.key, data.Bytes())
	return nil
}

// load gives types and facts to the imports of a package that is to be checked.
func (r *run) load(imports []*unit) error {
	r.types.RLock()
	pending := slices.ContainsFunc(imports, func(u *unit) bool { return !u.hasTypes || !u.hasFact })
	r.types.RUnlock()
	if !pending {
		return nil
	}

	r.types.Lock()
	defer r.types.Unlock()
	for _, u := range imports {
		if err := cmp.Or(r.loadTypes(u), r.loadFact(u)); err != nil {
			return err
		}
	}
	return nil
}

func (r *run) loadFact(u *unit) error {
	if u.hasFact || len(u.problems) > 0 {
		return nil
	}
	if u.local {
		table, err := r.pieces.load(u.outline.Pieces)
		u.fact, u.hasFact = summary.FactOf(table), err == nil
		return err
	}
	data, ok := r.cache.Read(u.key.Sub("fact"))
	if !ok {
		return errDamaged
	}
	if len(data) > 0 {
		u.fact = new(summary.Fact)
		if err := u.fact.UnmarshalBinary(data); err != nil {
			return errDamaged
		}
	}
	u.hasFact = true
	return nil
}

// loadTypes reads a pinned package from its export data. That repeats all the
// types that it leads to, so writing it for each local package would cost more
// than checking their declarations again when they are needed.
func (r *run) loadTypes(u *unit) error {
	if u.hasTypes || len(u.problems) > 0 {
		return nil
	}
	if u.local {
		for _, dep := range u.imports {
			if err := r.loadTypes(dep); err != nil {
				return err
			}
		}
		// This very text has passed a full check.
		files, _ := r.parse(u, u.sources, false)
		r.checkTypes(u, files, u.pkg, nil)
		r.release(files)
		u.hasTypes, u.sources = true, nil
		return nil
	}

	data, ok := r.cache.Read(u.key)
	if !ok {
		return errDamaged
	}
	packages := map[string]*types.Package{u.Path: u.pkg}
	for pkg := range newSearch(u).all() {
		packages[pkg.Path()] = pkg
	}
	if _, err := gcexportdata.Read(bytes.NewReader(data), r.fset, packages, u.Path); err != nil {
		return errDamaged
	}
	u.pkg.SetImports(u.over) // export data lists the packages that it mentions instead
	u.hasTypes = true
	return nil
}

// A search looks through all that a unit imports, directly or not, from the
// nearest down. Going no further than it must keeps a long chain of packages
// from costing its square.
type search struct {
	queue []*unit
	seen  map[*types.Package]*unit
}

func newSearch(u *unit) *search { return &search{[]*unit{u}, map[*types.Package]*unit{}} }

// all returns every unit below, by its package.
func (s *search) all() map[*types.Package]*unit {
	s.find(nil) // which is nowhere
	return s.seen
}

// find returns the unit of a package.
func (s *search) find(pkg *types.Package) *unit {
	for ; s.seen[pkg] == nil && len(s.queue) > 0; s.queue = s.queue[1:] {
		for _, dep := range s.queue[0].imports {
			if s.seen[dep.pkg] == nil {
				s.seen[dep.pkg], s.queue = dep, append(s.queue, dep)
			}
		}
	}
	return s.seen[pkg]
}

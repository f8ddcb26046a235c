package driver

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"go/types"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/tools/go/gcexportdata"

	"github.com/resilvet/resilvet/internal/driver/cache"
	"github.com/resilvet/resilvet/passes/summary"
)

// errDamaged says that an entry which was counted on has since proved unreadable.
var errDamaged = errors.New("the cache is damaged; run `resilvet clean`")

// stored is what checking an importer needs of a package.
type stored struct{ Types, Fact []byte }

// An outline is what the key of an importer needs of a local package.
type outline struct {
	// Fact is the hash of the package's fact.
	Fact []byte
	// Names is sorted, and Hashes holds the [declarations] hash of each.
	Names, Hashes []string
}

// settle brings a unit up to date, given that its imports are.
func (r *run) settle(ctx context.Context, u *unit) error {
	if !u.local && u.pkg != nil {
		return nil
	}
	next := state{key: u.key, pkg: types.NewPackage(u.Path, u.Name)}
	if u.Path == "unsafe" {
		u.state = state{key: u.key, pkg: types.Unsafe, ready: true, outline: new(outline), verdict: new(verdict)}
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
				next.verdictKey = next.key.Sub(r.checks.of(u.Module).digest)
			}
			if r.recall(u, &next) {
				break
			}
		}
		if err := r.load(u.imports); err != nil {
			return err
		}
		if err := r.check(ctx, u, sources, &next); err != nil {
			return err
		}
	}
	u.state = next
	return nil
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
	if last := u.state; last.key == next.key && !last.tainted {
		next.outline, next.stored = last.outline, last.stored
		if last.verdictKey == next.verdictKey || !r.asked[u] {
			next.verdict, next.verdictKey = last.verdict, last.verdictKey
		}
		if slices.Equal(last.over, next.over) && (next.verdict != nil || !r.asked[u]) {
			next.pkg, next.fact, next.ready = last.pkg, last.fact, last.ready
			return true
		}
	}
	if r.asked[u] && next.verdict == nil {
		if next.verdict = cache.Get[verdict](r.readable(), next.verdictKey); next.verdict == nil {
			return false
		}
	}
	if u.shared && next.stored == nil {
		next.outline = cache.Get[outline](r.readable(), next.key.Sub("outline"))
		return next.outline != nil && r.cache.Has(next.key)
	}
	return true
}

// remember stores what checking a package found.
func (r *run) remember(u *unit, next *state) error {
	if next.tainted {
		return nil
	}
	disk := r.cache
	if next.unsaved {
		disk = nil
	}
	if r.asked[u] {
		cache.Put(disk, next.verdictKey, next.verdict)
	}
	if !u.shared {
		return nil
	}

	var entry stored
	if next.fact != nil {
		fact, err := next.fact.MarshalBinary()
		if err != nil {
			return err
		}
		// The first byte tells an empty fact from none.
		entry.Fact = append([]byte{1}, fact...)
	}
	if u.local {
		sum := sha256.Sum256(entry.Fact)
		next.outline = &outline{Fact: sum[:]}
		next.outline.Names, next.outline.Hashes = declarations(next.pkg, u.below())
		cache.Put(disk, next.key.Sub("outline"), next.outline)
	}
	keep := r.resident && u.local
	if disk == nil && !keep {
		return nil
	}
	var data bytes.Buffer
	if err := gcexportdata.Write(&data, nil, next.pkg); err != nil {
		return err
	}
	entry.Types = data.Bytes()
	cache.Put(disk, next.key, &entry)
	if keep {
		next.stored = &entry
	}
	return nil
}

// load reads the stored types and facts of those packages that lack them.
func (r *run) load(units []*unit) error {
	pending := func(u *unit) bool { return !u.ready && len(u.problems) == 0 }
	r.types.RLock()
	needed := slices.ContainsFunc(units, pending)
	r.types.RUnlock()
	if !needed {
		return nil
	}

	r.types.Lock()
	defer r.types.Unlock()
	for _, u := range units {
		if !pending(u) {
			continue
		}
		entry := u.stored
		if entry == nil {
			if entry = cache.Get[stored](r.cache, u.key); entry == nil {
				return errDamaged
			}
		}
		packages := map[string]*types.Package{u.Path: u.pkg}
		for pkg := range u.below() {
			packages[pkg.Path()] = pkg
		}
		if _, err := gcexportdata.Read(bytes.NewReader(entry.Types), r.fset, packages, u.Path); err != nil {
			return errDamaged
		}
		// Export data lists the packages that it mentions instead.
		u.pkg.SetImports(u.over)
		if len(entry.Fact) > 0 {
			u.fact = new(summary.Fact)
			if err := u.fact.UnmarshalBinary(entry.Fact[1:]); err != nil {
				return errDamaged
			}
		}
		u.ready = true
	}
	return nil
}

// below returns all that a unit imports, directly or not.
func (u *unit) below() map[*types.Package]*unit {
	units := map[*types.Package]*unit{}
	var visit func(*unit)
	visit = func(u *unit) {
		for _, dep := range u.imports {
			if units[dep.pkg] == nil {
				units[dep.pkg] = dep
				visit(dep)
			}
		}
	}
	visit(u)
	return units
}

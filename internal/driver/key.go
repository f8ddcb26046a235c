package driver

import (
	"fmt"
	"go/types"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/resilvet/resilvet/internal/driver/cache"
	"github.com/resilvet/resilvet/internal/driver/skeleton"
)

// identity starts the key of a package with all that the go command says of it.
func (p *program) identity(u *unit) *cache.Hash {
	h := cache.NewHash()
	env := p.graph.Env
	h.Text(env["GOVERSION"], env["GOOS"], env["GOARCH"], u.Path, u.Name, u.Sum, strings.Join(u.Files, "/"))
	for m := u.Module; m != nil; m = m.Replace {
		h.Text(m.Version, m.GoVersion, fmt.Sprint(m.Main))
	}
	if u.Module != nil {
		h.Text(u.Module.Path)
	}
	if u.Error != nil {
		h.Text(u.Error.Message)
	}
	return h
}

// pinnedKeys returns the key of each pinned unit, by its index.
func (p *program) pinnedKeys() []cache.Key {
	hashes := make([]*cache.Hash, len(p.units))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, u := range p.units {
		if u.local {
			continue
		}
		hashes[i] = p.identity(u)
		if p.graph.Fixed(u.Package) {
			continue
		}
		group.Go(func() error {
			for _, name := range u.Files {
				text, _ := os.ReadFile(filepath.Join(u.Dir, name)) // checking the package reports the error
				hashes[i].Bytes(text)
			}
			return nil
		})
	}
	_ = group.Wait()

	keys := make([]cache.Key, len(p.units))
	index := make(map[*unit]int, len(p.units))
	for i, u := range p.units {
		if index[u] = i; !u.local {
			for _, dep := range u.imports {
				hashes[i].Key(keys[index[dep]])
			}
			keys[i] = hashes[i].Sum()
		}
	}
	return keys
}

// localKey returns the key of a local unit whose imports are settled.
func (p *program) localKey(u *unit, sources [][]byte) cache.Key {
	h := p.identity(u)
	for _, text := range sources {
		h.Bytes(text)
	}
	var named map[string]bool
	for _, dep := range u.imports {
		if !dep.local {
			h.Key(dep.key)
			continue
		}
		if named == nil {
			named = exportedWords(sources)
		}
		h.Text(dep.Path, dep.Name)
		h.Bytes(dep.outline.Fact)
		for i, name := range dep.outline.Names {
			if named[name] {
				h.Text(name, dep.outline.Hashes[i])
			}
		}
	}
	return h.Sum()
}

// exportedWords returns every word of the sources that could be an exported
// name. A package can use no declaration of an import except by naming it, or
// by naming another that leads to it.
func exportedWords(sources [][]byte) map[string]bool {
	words := map[string]bool{}
	for _, text := range sources {
		for i := 0; i < len(text); i++ {
			start := i
			for i < len(text) && skeleton.InName(text[i]) {
				i++
			}
			if c := text[start]; ('A' <= c && c <= 'Z' || c >= 0x80) && !words[string(text[start:i])] {
				words[string(text[start:i])] = true
			}
		}
	}
	return words
}

// declarations returns the names of a package's types and exported objects,
// and for each a hash of its declaration and of all the types that it leads to.
func declarations(pkg *types.Package, below map[*types.Package]*unit) (names, hashes []string) {
	d := &declarationHasher{pkg: pkg, below: below, nodes: map[string]*declaration{}}
	for _, name := range pkg.Scope().Names() {
		obj := pkg.Scope().Lookup(name)
		if _, isType := obj.(*types.TypeName); isType || obj.Exported() {
			names, hashes = append(names, name), append(hashes, d.visit(obj).hash)
		}
	}
	return names, hashes
}

// A declarationHasher gives one hash to each group of declarations that lead to
// each other. It finds the groups by Tarjan's algorithm.
type declarationHasher struct {
	pkg   *types.Package
	below map[*types.Package]*unit
	nodes map[string]*declaration
	stack []*declaration
}

type declaration struct {
	// parts holds its text, and the hashes of what it names outside its group.
	parts      []string
	index, low int
	hash       string
}

func (d *declarationHasher) visit(obj types.Object) *declaration {
	if node := d.nodes[obj.Name()]; node != nil {
		return node
	}
	text, refs := describe(obj)
	node := &declaration{parts: []string{text}, index: len(d.nodes), low: len(d.nodes)}
	d.nodes[obj.Name()] = node
	base := len(d.stack)
	d.stack = append(d.stack, node)
	for _, ref := range refs {
		if ref.Pkg() != d.pkg {
			node.parts = append(node.parts, d.below[ref.Pkg()].hashOf(ref.Name()))
		} else if next := d.visit(ref); next.hash != "" {
			node.parts = append(node.parts, next.hash)
		} else {
			node.low = min(node.low, next.low)
		}
	}
	if node.low < node.index {
		return node
	}

	var parts []string
	for _, member := range d.stack[base:] {
		parts = append(parts, member.parts...)
	}
	slices.Sort(parts)
	h := cache.NewHash()
	h.Text(slices.Compact(parts)...)
	sum := h.Sum()
	for _, member := range d.stack[base:] {
		member.hash = string(sum[:16])
	}
	d.stack = d.stack[:base]
	return node
}

// hashOf returns what stands for one declaration of a settled unit.
func (u *unit) hashOf(name string) string {
	if u.outline != nil {
		if i, ok := slices.BinarySearch(u.outline.Names, name); ok {
			return u.outline.Hashes[i]
		}
	}
	return string(u.key[:])
}

// describe returns the text of a declaration, with its value or its methods,
// and the package-level objects that the text names.
func describe(obj types.Object) (string, []types.Object) {
	// The printer asks how to spell each name's package. Answering with a mark
	// shows where the names are, and spares a walk over every kind of type.
	const mark = "\x00"
	var owners []*types.Package
	qualify := func(pkg *types.Package) string {
		owners = append(owners, pkg)
		return pkg.Path() + mark
	}
	lines := []string{types.ObjectString(obj, qualify)}
	if constant, ok := obj.(*types.Const); ok {
		lines = append(lines, constant.Val().ExactString())
	}
	if named, ok := obj.Type().(*types.Named); ok && named.Obj() == obj {
		for method := range named.Methods() {
			lines = append(lines, types.ObjectString(method, qualify))
		}
	}
	text := strings.Join(lines, "\n")

	var refs []types.Object
	for i, rest := range strings.Split(text, mark+".")[1:] {
		end := 0
		for end < len(rest) && skeleton.InName(rest[end]) {
			end++
		}
		if ref := owners[i].Scope().Lookup(rest[:end]); ref != nil && owners[i] != types.Unsafe {
			refs = append(refs, ref)
		}
	}
	return text, refs
}

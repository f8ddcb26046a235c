package driver

import (
	"go/types"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/driver/cache"
	"github.com/resilvet/resilvet/internal/driver/skeleton"
	"github.com/resilvet/resilvet/passes/sketch"
)

// An outline is what the key of an importer needs of a local package.
type outline struct {
	// Common is the hash of what every importer depends on.
	Common string
	// Names is sorted. Hashes holds for each the hash of what only those
	// importers depend on that name it.
	Names, Hashes []string
	// Pieces says where the cache holds the package's fact.
	Pieces []cache.Key
}

func newOutline(u *unit, pkg *types.Package, table sketch.Table) *outline {
	common, own := splitFact(pkg, table)
	o := &outline{Common: short(hashRecords(common))}
	o.Names, o.Hashes = declarations(u, pkg)
	for i, name := range o.Names {
		if records := own[name]; records != nil {
			o.Hashes[i] += short(hashRecords(records))
		}
	}
	return o
}

func hashRecords(table sketch.Table) cache.Key {
	h := cache.NewHash()
	for _, record := range table {
		h.Key(record.Digest())
	}
	return h.Sum()
}

// short returns as much of a hash as an outline keeps.
func short(sum cache.Key) string { return string(sum[:16]) }

// splitFact takes out of a fact the records of each exported function that no
// other record uses, which an importer can reach only by naming the function.
func splitFact(pkg *types.Package, table sketch.Table) (common sketch.Table, own map[string]sketch.Table) {
	prefix := pkg.Path() + "."
	function := func(key string) string {
		name, ok := strings.CutPrefix(key, prefix)
		if !ok {
			return ""
		}
		name, _, _ = strings.Cut(name, "$") // a literal goes with its function
		if fn, isFunc := pkg.Scope().Lookup(name).(*types.Func); isFunc && fn.Exported() {
			return name
		}
		return ""
	}
	used := map[string]bool{"": true}
	for _, record := range table {
		user := function(record.Key)
		for _, key := range record.Uses() {
			if name := function(key); name != user {
				used[name] = true
			}
		}
	}
	own = map[string]sketch.Table{}
	for _, record := range table {
		if name := function(record.Key); used[name] {
			common = append(common, record)
		} else {
			own[name] = append(own[name], record)
		}
	}
	return common, own
}

// declarations returns the names of a package's types and exported objects,
// and for each a hash of its declaration and of all the types that it leads to.
func declarations(u *unit, pkg *types.Package) (names, hashes []string) {
	d := &declarationHasher{pkg: pkg, below: newSearch(u), nodes: map[string]*declaration{}}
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
	below *search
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
			node.parts = append(node.parts, d.below.find(ref.Pkg()).hashOf(ref.Name()))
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
	sum := short(h.Sum())
	for _, member := range d.stack[base:] {
		member.hash = sum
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

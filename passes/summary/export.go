package summary

import (
	"go/types"
	"maps"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/lower"
	"github.com/resilvet/resilvet/passes/sketch"
)

// maxInert is the size above which a function that can reach no effect is left
// out of the fact. The smaller ones test errors, make keys and compute waits.
const maxInert = 160

// maxHops bounds the records between an exported name and what is exported
// with it. It is twice the depth to which calls are followed, since a call may go through a type.
const maxHops = 40

// export returns the records that an importer can reach from the package's exported names.
func (p *Program) export(pkg *types.Package) sketch.Table {
	if pkg.Name() == "main" {
		return nil
	}
	var queue []string
	for _, name := range pkg.Scope().Names() {
		if obj := pkg.Scope().Lookup(name); obj.Exported() {
			key := p.Path + "." + name
			if queue = append(queue, key); p.own[key] != nil {
				p.own[key].Uses = append(p.own[key].Uses, lower.TypeOf(obj.Type()).Name)
			}
		}
	}
	for key, body := range p.own {
		p.findUses(key, body)
		// What a package does to another's variable holds for its importers too.
		if owner, _ := catalog.Split(key); len(body.Writers) > 0 && catalog.Covers(owner) {
			queue = append(queue, key)
		}
	}
	for _, fact := range p.imports {
		queue = append(queue, fact.table.Find(changed).Uses()...)
	}

	table := p.tabulate(p.closure(queue))
	var shared []string
	for _, r := range table {
		if owner, _ := catalog.Split(r.Key); catalog.Covers(owner) && len(r.Body().Writers) > 0 {
			shared = append(shared, r.Key)
		}
	}
	if len(shared) == 0 {
		return table
	}
	return table.Union(sketch.Table{sketch.NewRecord(changed, &sketch.Body{Uses: shared})})
}

// closure returns the records that some keys lead to. It holds nil for a key that is not exported.
func (p *Program) closure(keys []string) map[string]*sketch.Record {
	largest := 0 // most of what is reached is passed on from one import
	for _, fact := range p.imports {
		largest = max(largest, len(fact.table))
	}
	reached := make(map[string]*sketch.Record, len(p.own)+largest/2)
	var found []*sketch.Record
	reach := func(keys []string) {
		for _, key := range keys {
			if _, seen := reached[key]; !seen {
				r := p.exportedRecord(key)
				if reached[key] = r; r != nil {
					found = append(found, r)
				}
			}
		}
	}
	reach(keys)
	for hops, done := 1, 0; hops < maxHops; hops++ {
		for _, r := range found[done:] {
			reach(r.Uses())
			done++
		}
	}
	return reached
}

// tabulate puts records in order. Most are passed on from the imports, whose order is known.
func (p *Program) tabulate(reached map[string]*sketch.Record) sketch.Table {
	var passed, own sketch.Table
	for _, prefix := range slices.Sorted(maps.Keys(p.tables)) {
		for _, r := range p.tables[prefix] {
			if reached[r.Key] == r && p.own[r.Key] == nil {
				passed = append(passed, r)
			}
		}
	}
	for key := range p.own {
		if reached[key] != nil {
			own = append(own, reached[key])
		}
	}
	return sorted(passed).Union(sorted(own))
}

// sorted returns records in order, each of them once.
func sorted(records sketch.Table) sketch.Table {
	slices.SortFunc(records, func(a, b *sketch.Record) int { return strings.Compare(a.Key, b.Key) })
	return slices.Compact(records)
}

// changed is the key of the record that lists the libraries' variables that
// the package or its imports change.
const changed = "·changed"

// exportedRecord returns the record of a key, or nil if importers have no use for it.
func (p *Program) exportedRecord(key string) *sketch.Record {
	switch own := p.own[key]; {
	case own == nil:
		return p.imported(key)
	case isWorthExporting(own):
		return p.record(key)
	}
	return nil
}

func isWorthExporting(own *sketch.Body) bool {
	return own.Func == nil || own.Declared != "" || own.Func.Reach == sketch.Active || len(own.Func.Instrs) <= maxInert ||
		own.Func.Reach == sketch.Open && (!own.Func.Dependency || own.Func.Sig.TakesFunc()) ||
		own.Func.IsLiteral() || own.Func.Decl() == "init"
}

// findUses lists the records that a reader of body may go on to need.
func (p *Program) findUses(key string, body *sketch.Body) {
	uses := usesOf(body)
	slices.Sort(uses)
	body.Uses = slices.DeleteFunc(slices.Compact(uses), func(use string) bool {
		return use == key || p.own[use] == nil && p.record(use) == nil
	})
}

// usesOf returns the symbols that a body names, some of them more than once.
func usesOf(body *sketch.Body) []string {
	uses := slices.Concat(body.Uses, body.Methods, body.Writers, body.Wraps)
	if fn := body.Func; fn != nil {
		for _, result := range fn.Sig.Results {
			uses = append(uses, result.Name)
		}
		for i := range fn.Instrs {
			switch in := &fn.Instrs[i]; in.Op {
			case sketch.Call, sketch.Invoke, sketch.Closure:
				uses = append(uses, in.Sig.Symbol())
			case sketch.Global, sketch.Box:
				uses = append(uses, in.Name)
			case sketch.Field, sketch.FieldAddr:
				uses = append(uses, in.Key)
			case sketch.Alloc, sketch.Assert: // an error may be asked for its methods
				if in.Type.Kind == sketch.KindInterface || in.Type.Kind == sketch.KindError {
					uses = append(uses, in.Type.Name)
				}
			}
		}
	}
	return uses
}

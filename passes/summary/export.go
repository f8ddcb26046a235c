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

	reached := map[string]*sketch.Record{}
	var shared []string
	for range maxHops {
		var next []string
		for _, key := range queue {
			if reached[key] != nil || !p.exports(key) {
				continue
			}
			reached[key] = p.record(key)
			next = append(next, reached[key].Uses()...)
			if owner, _ := catalog.Split(key); catalog.Covers(owner) && len(reached[key].Body().Writers) > 0 {
				shared = append(shared, key)
			}
		}
		queue = next
	}
	if len(shared) > 0 {
		slices.Sort(shared)
		reached[changed] = sketch.NewRecord(changed, &sketch.Body{Uses: shared})
	}
	return slices.SortedFunc(maps.Values(reached), func(a, b *sketch.Record) int { return strings.Compare(a.Key, b.Key) })
}

// changed is the key of the record that lists the libraries' variables that
// the package or its imports change.
const changed = "·changed"

func (p *Program) exports(key string) bool {
	own := p.own[key]
	if own == nil {
		return p.record(key) != nil
	}
	return own.Func == nil || own.Declared != "" || own.Func.Reach == sketch.Active || len(own.Func.Instrs) <= maxInert ||
		own.Func.Reach == sketch.Open && (!own.Func.Dependency || slices.ContainsFunc(own.Func.Sig.Params, isFunc)) ||
		own.Func.IsLiteral() || own.Func.Decl() == "init"
}

func isFunc(v sketch.Var) bool { return v.Type.Kind == sketch.KindFunc }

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
	uses := slices.Concat(body.Uses, body.Methods, body.Writers)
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
			}
		}
	}
	return uses
}

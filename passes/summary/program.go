package summary

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/directive"
	"github.com/resilvet/resilvet/passes/lower"
	"github.com/resilvet/resilvet/passes/sketch"
)

// A Program is a package together with what it can reach of its imports.
type Program struct {
	Path string
	// Funcs lists the package's own functions, in source order.
	Funcs []*lower.Func
	// Directives lists the package's //resilvet: comments.
	Directives []*directive.Directive

	own     map[string]*sketch.Body
	imports []*Fact
	module  *analysis.Module
	entries map[*sketch.Signature]*catalog.Func
	records map[string]*sketch.Record
	tables  map[string]sketch.Table
	// usage is made on first use.
	usage *usage
	// exported is the package's fact.
	exported sketch.Table
	// whole says that every function outside test files is sketched.
	whole bool
}

// Whole returns the program with all the package's functions, and those of its
// test files if tests is set. The fact may have needed fewer.
func (p *Program) Whole(pass *analysis.Pass, tests bool) *Program {
	files := slices.DeleteFunc(slices.Clone(pass.Files), func(file *ast.File) bool { return !tests && IsTest(pass, file) })
	if p.whole && !slices.ContainsFunc(files, func(file *ast.File) bool { return IsTest(pass, file) }) {
		view := *p
		// Several analyzers may read p at once.
		view.records, view.entries, view.tables = maps.Clone(p.records), maps.Clone(p.entries), maps.Clone(p.tables)
		return &view
	}
	whole := build(pass, files, Bodies(files, nil, nil), p.imports)
	whole.exported = p.exported
	return whole
}

// IsTest reports whether file is a test file.
func IsTest(pass *analysis.Pass, file *ast.File) bool {
	return strings.HasSuffix(pass.Fset.File(file.FileStart).Name(), "_test.go")
}

func directImports(pass *analysis.Pass) []*types.Package {
	return slices.SortedFunc(slices.Values(pass.Pkg.Imports()), func(a, b *types.Package) int {
		return strings.Compare(a.Path(), b.Path())
	})
}

func build(pass *analysis.Pass, files []*ast.File, chosen map[*ast.FuncDecl]bool, imports []*Fact) *Program {
	p := &Program{Path: pass.Pkg.Path(), module: pass.Module, imports: imports, own: map[string]*sketch.Body{}, records: map[string]*sketch.Record{}}
	p.entries, p.tables = map[*sketch.Signature]*catalog.Func{}, map[string]sketch.Table{}
	for _, file := range files {
		p.Directives = append(p.Directives, directive.Parse(pass.Fset, file)...)
	}
	if len(chosen) > 0 || !isDependency(pass.Module) {
		p.Funcs = lower.Package(pass, files, chosen)
	}
	for _, fn := range p.Funcs {
		fn.Dependency = isDependency(pass.Module)
		p.body(fn.Symbol).Func = fn.Func
	}
	p.applyDirectives(pass.TypesInfo)
	p.describeTypes(pass)
	p.findReach()
	p.findImplementations(pass)
	p.findWriters()
	return p
}

func (p *Program) body(key string) *sketch.Body {
	if p.own[key] == nil {
		p.own[key] = new(sketch.Body)
	}
	return p.own[key]
}

// TextEnding returns a string constant of the package's functions that ends in a suffix, or "".
func (p *Program) TextEnding(suffix string) string {
	for _, fn := range p.Funcs {
		for _, in := range fn.Instrs[:fn.Blocks[0].Start] {
			if in.Op == sketch.Text && strings.HasSuffix(in.Name, suffix) {
				return in.Name
			}
		}
	}
	return ""
}

var noBody = new(sketch.Body)

// Lookup returns all that is known of a symbol, which may be nothing.
func (p *Program) Lookup(key string) *sketch.Body {
	if r := p.record(key); r != nil {
		return r.Body()
	}
	return noBody
}

func (p *Program) record(key string) *sketch.Record {
	r, ok := p.records[key]
	if ok {
		return r
	}
	r = p.imported(key)
	if own := p.own[key]; own != nil {
		r = sketch.Merge(r, sketch.NewRecord(key, own))
	}
	p.records[key] = r
	return r
}

func (p *Program) imported(key string) *sketch.Record { return p.tableOf(key).Find(key) }

// tableOf returns what the imports' facts say about a symbol's package. Few
// imports say anything, and searching them all for each symbol is slow.
func (p *Program) tableOf(key string) sketch.Table {
	prefix := sketch.PrefixOf(key)
	table, ok := p.tables[prefix]
	if !ok && prefix != "" {
		for _, fact := range p.imports {
			table = table.Union(fact.table.Under(prefix))
		}
		p.tables[prefix] = table
	}
	return table
}

// applyDirectives writes directives into the records, so that they reach importers.
func (p *Program) applyDirectives(info *types.Info) {
	for _, d := range p.Directives {
		switch {
		case d.Verb == directive.Ignore:
			p.applyIgnore(d)
		case d.Func != nil && !d.Spaced && (d.Verb == directive.Idempotent || d.Verb == directive.NonIdempotent):
			if fn, ok := info.Defs[d.Func].(*types.Func); ok {
				body := p.body(lower.SignatureOf(fn).Symbol())
				body.Declared, body.DeclaredKey = d.Verb, d.Key
			}
		}
	}
}

func (p *Program) applyIgnore(d *directive.Directive) {
	for _, fn := range p.Funcs {
		if fn.Syntax != nil && (fn.Syntax.End() < d.From || d.To < fn.Syntax.Pos()) {
			continue
		}
		for i, node := range fn.Nodes {
			if node != nil && (d.Suppresses(node.Pos()) || d.Suppresses(Focus(node))) {
				fn.Instrs[i].Ignores += "," + strings.Join(d.Rules, ",")
			}
		}
	}
}

// Focus returns the position that stands for a node: in a chain of calls that
// spans lines, the name of the last.
func Focus(node ast.Node) token.Pos {
	if call, ok := node.(*ast.CallExpr); ok {
		if sel, ok := call.Fun.(*ast.SelectorExpr); ok {
			if _, chained := sel.X.(*ast.CallExpr); chained {
				return sel.Sel.Pos()
			}
		}
	}
	return node.Pos()
}

// MayBeNeeded reports whether an ignore covers something that importers can
// reach, and that may be the origin of a fault that only they can complete: a
// call that is given its target, context, client or function by the caller, or
// a client that is handed out.
func (p *Program) MayBeNeeded(d *directive.Directive, rule string) bool {
	for _, fn := range p.Funcs {
		if p.exported.Find(fn.Symbol) == nil || fn.Reach == sketch.Inert {
			continue
		}
		open := slices.ContainsFunc(fn.Sig.Params, func(v sketch.Var) bool { return !v.Type.Kind.Scalar() || strings.EqualFold(v.Name, "method") })
		for i, node := range fn.Nodes {
			in := &fn.Instrs[i]
			if node == nil || !d.Suppresses(node.Pos()) || rule == "bareclient" {
				continue
			}
			if in.Sig != nil && catalog.HabitsOf(in.Sig.Name)&(catalog.Logs|catalog.Complains) != 0 {
				continue
			}
			if catalog.FindType(in.Type.Name) != nil && (in.Op == sketch.Composite || in.Op == sketch.Alloc) || in.Sig != nil && p.reachOf(in) != sketch.Inert && (open || fn.IsLiteral() || Entry(in.Sig) != nil && Entry(in.Sig).Send == nil) {
				return true
			}
		}
	}
	return false
}

package summary

import (
	"go/ast"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/sketch"
)

// Bodies returns the functions whose bodies Analyzer reads, judging by syntax
// and by the facts of the direct imports. A driver that wants only the
// package's fact may drop every other body before it checks types.
//
// In the modules being worked on, that is every function. In a dependency it
// is those that look as if they retry or reach a library, their callers, and
// what all of these call.
func Bodies(files []*ast.File, module *analysis.Module, imports []*Fact) map[*ast.FuncDecl]bool {
	var decls []*ast.FuncDecl
	for _, file := range files {
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Body != nil {
				decls = append(decls, fn)
			}
		}
	}
	if isDependency(module) {
		decls = notable(decls, newLeads(files, imports))
	}
	chosen := make(map[*ast.FuncDecl]bool, len(decls))
	for _, fn := range decls {
		chosen[fn] = true
	}
	return chosen
}

// notable returns the functions that follow a lead, with their callers and
// callees. Without types, a call is matched to a function by name alone.
func notable(decls []*ast.FuncDecl, leads *leads) []*ast.FuncDecl {
	var (
		found   []*ast.FuncDecl
		seen    = map[*ast.FuncDecl]bool{}
		byName  = map[string][]*ast.FuncDecl{}
		callers = map[string][]*ast.FuncDecl{}
		callees = map[*ast.FuncDecl][]string{}
	)
	add := func(fns ...*ast.FuncDecl) {
		for _, fn := range fns {
			if !seen[fn] {
				seen[fn], found = true, append(found, fn)
			}
		}
	}
	for _, fn := range decls {
		byName[fn.Name.Name] = append(byName[fn.Name.Name], fn)
		names, follows := leads.scan(fn)
		callees[fn] = names
		for _, name := range names {
			callers[name] = append(callers[name], fn)
		}
		if follows || repeatsCallback(fn) || isLeaf(fn) {
			add(fn)
		}
	}
	for i := 0; i < len(found); i++ {
		if !isLeaf(found[i]) {
			add(callers[found[i].Name.Name]...)
			delete(callers, found[i].Name.Name)
		}
	}
	if len(found) == 0 {
		return nil
	}
	const maxNamesakes = 3 // beyond which a name says nothing of which method is meant
	for _, fn := range slices.Clone(found) {
		for _, name := range callees[fn] {
			if len(byName[name]) <= maxNamesakes {
				add(byName[name]...)
			}
		}
	}
	if helpers := slices.DeleteFunc(slices.Clone(found), func(fn *ast.FuncDecl) bool { return !repeatsCallback(fn) }); len(helpers) > 0 {
		add(slices.DeleteFunc(slices.Clone(decls), func(fn *ast.FuncDecl) bool { return !maySetUp(fn, helpers) })...)
	}
	return found
}

// maySetUp reports whether a function beside some retry helpers looks like the constructor of one, or one of its options or setters.
func maySetUp(fn *ast.FuncDecl, helpers []*ast.FuncDecl) bool {
	if fn.Recv != nil {
		return len(fn.Body.List) == 1
	}
	return len(fn.Body.List) <= 3 || catalog.Matches(catalog.RetrierConstructors, fn.Name.Name) ||
		slices.ContainsFunc(helpers, func(helper *ast.FuncDecl) bool {
			return helper.Recv != nil && firstType(helper.Recv) == firstType(fn.Type.Results)
		})
}

// firstType spells the type of a list's first field, without its star.
func firstType(fields *ast.FieldList) string {
	if fields.NumFields() == 0 {
		return ""
	}
	return strings.TrimPrefix(types.ExprString(fields.List[0].Type), "*")
}

// leads says which names in a package may lead to an effect or a policy.
type leads struct {
	libraries []string
	imports   []*Fact
	// summarised maps the last element of an import path to the path.
	summarised map[string]string
	known      map[string]bool
}

func newLeads(files []*ast.File, imports []*Fact) *leads {
	l := &leads{imports: imports, summarised: map[string]string{}, known: map[string]bool{}}
	for _, file := range files {
		for _, spec := range file.Imports {
			path, _ := strconv.Unquote(spec.Path.Value) // the parser has checked it
			switch {
			case !catalog.Covers(path) && spec.Name != nil:
				l.summarised[spec.Name.Name] = path
			case !catalog.Covers(path):
				for element := range strings.SplitSeq(path, "/") {
					l.summarised[strings.TrimPrefix(element, "go-")] = path
				}
			case !slices.Contains(l.libraries, path):
				l.libraries = append(l.libraries, path)
			}
		}
	}
	return l
}

// scan returns the names that fn calls, and whether one of them is a lead.
func (l *leads) scan(fn *ast.FuncDecl) (names []string, follows bool) {
	for node := range ast.Preorder(fn.Body) {
		switch node := node.(type) {
		case *ast.CompositeLit:
			if sel, ok := node.Type.(*ast.SelectorExpr); ok && sel.Sel.Name == "Client" {
				follows = true
			}
		case *ast.CallExpr:
			switch callee := node.Fun.(type) {
			case *ast.Ident:
				names = append(names, callee.Name)
			case *ast.SelectorExpr:
				names = append(names, callee.Sel.Name)
				follows = follows || l.follows(callee)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names), follows
}

func (l *leads) follows(callee *ast.SelectorExpr) bool {
	name := callee.Sel.Name
	if pkg, ok := callee.X.(*ast.Ident); ok && l.summarised[pkg.Name] != "" {
		return slices.ContainsFunc(l.imports, func(fact *Fact) bool {
			return active(fact.table.Find(l.summarised[pkg.Name] + "." + name))
		})
	}
	if pkg, ok := callee.X.(*ast.Ident); name == "Get" && (!ok || pkg.Name != "http") && !slices.ContainsFunc(l.libraries, isNotHTTP) {
		return false // nearly always a header's
	}
	lead, ok := l.known[name]
	if !ok {
		lead = slices.ContainsFunc(l.libraries, func(path string) bool { return catalog.Notable(path, name) })
		l.known[name] = lead
	}
	return lead
}

func isNotHTTP(path string) bool { return !catalog.IsStandard(path) && catalog.Notable(path, "Get") }

func active(r *sketch.Record) bool {
	return r != nil && r.Body().Func != nil && r.Body().Func.Reach == sketch.Active
}

// repeatsCallback reports whether fn calls one of its parameters, and holds a
// wait or tests the result in a loop: the look of a retry helper.
func repeatsCallback(fn *ast.FuncDecl) bool {
	var params []string
	for _, field := range fn.Type.Params.List {
		for _, name := range field.Names {
			params = append(params, name.Name)
		}
	}
	var calls, repeats bool
	for node := range ast.Preorder(fn.Body) {
		switch node := node.(type) {
		case *ast.ForStmt, *ast.BranchStmt:
			repeats = true
		case *ast.RangeStmt:
			repeats = repeats || node.Value == nil
		case *ast.CallExpr:
			id, ok := node.Fun.(*ast.Ident)
			calls = calls || ok && slices.Contains(params, id.Name) && len(node.Args) <= 2
			repeats = repeats || ok && id.Name == fn.Name.Name
		}
	}
	return calls && repeats && hasType(fn.Type.Results, "error")
}

// isLeaf reports whether fn is worth reading for its result alone, though its callers are not.
func isLeaf(fn *ast.FuncDecl) bool { return testsError(fn) || makesID(fn) }

// makesID reports whether fn takes nothing, returns a string, and is named for an id.
func makesID(fn *ast.FuncDecl) bool {
	return fn.Name.IsExported() && fn.Recv == nil && fn.Type.Params.NumFields() == 0 && hasType(fn.Type.Results, "string") && catalog.Identifying.In(fn.Name.Name)
}

// testsError reports whether fn takes one error and returns a bool or an error.
func testsError(fn *ast.FuncDecl) bool {
	return fn.Name.IsExported() && fn.Recv == nil && fn.Type.Params.NumFields() == 1 && hasType(fn.Type.Params, "error") &&
		(hasType(fn.Type.Results, "bool") || hasType(fn.Type.Results, "error"))
}

func hasType(fields *ast.FieldList, name string) bool {
	return fields != nil && slices.ContainsFunc(fields.List, func(field *ast.Field) bool {
		id, ok := field.Type.(*ast.Ident)
		return ok && id.Name == name
	})
}

package fix

import (
	"go/ast"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/model"
)

// HoistPolicy builds a breaker, bulkhead or limiter once: outside the handler
// that is a literal, or else for the package.
func HoistPolicy(policy *model.Policy) Cure {
	return func(e *Editor) Label {
		def, ok := e.statement(e.at).(*ast.AssignStmt)
		if !ok || len(def.Lhs) != 1 {
			return withheld
		}
		v, fn := e.variable(def.Lhs[0]), e.function(def)
		only, value := e.definition(v)
		if only != def || e.changed(v, fn.Node) {
			return withheld
		}
		label := chooses("Build the " + string(policy.Kind) + " once, for all calls")
		switch outer := fn.Node.(type) {
		case *ast.FuncLit:
			stmt := e.statement(e.Parent(outer))
			if stmt == nil || !e.isHandler(outer) || !e.portable(value, stmt.Pos(), e.Decl(def)) || !e.isFree(v, stmt) || !e.Claim(stmt, v.Name()) {
				return withheld
			}
			e.Before(stmt, "%s", e.Cut(def))
		case *ast.FuncDecl:
			// A method's policy belongs in a field, and one breaker must not speak for many hosts.
			if outer.Recv != nil || outer.Type.TypeParams != nil || !e.isConstant(value, outer) || slices.ContainsFunc(e.pass.Calls, func(c *model.Call) bool {
				return policy.Kind == catalog.Circuit && c.Seen() && c.Host == "" && slices.ContainsFunc(c.Stack, func(l model.Layer) bool { return l.Built.Site() == policy.Built.Site() })
			}) {
				return withheld
			}
			name := e.Global(unexported(outer.Name.Name) + exported(string(policy.Kind)))
			e.Before(outer, "var %s = %s\n", name, e.Text(value))
			e.Cut(def)
			for _, id := range e.Uses(v) {
				e.Replace(id, name)
			}
		}
		return label
	}
}

func (e *Editor) isHandler(lit *ast.FuncLit) bool {
	return slices.ContainsFunc(lit.Type.Params.List, func(f *ast.Field) bool { return is(e.Info.TypeOf(f.Type), "net/http.Request") })
}

// isConstant reports whether a value is made by libraries from constants, so that it can be made before init runs.
func (e *Editor) isConstant(value ast.Expr, decl *ast.FuncDecl) bool {
	return e.portable(value, decl.Pos(), decl) && !has(value, func(id *ast.Ident) bool {
		v := e.variable(id)
		return v != nil && !v.IsField() && !spans(value, v.Pos())
	}) && !has(value, func(call *ast.CallExpr) bool {
		pkg, _ := e.callee(call)
		return pkg == e.Pkg.Path() || pkg == "os" || pkg != "" && !catalog.Covers(pkg)
	})
}

func exported(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

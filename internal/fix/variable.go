package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// definition returns the statement "v := value" of a local variable that is never assigned again.
func (e *Editor) definition(v *types.Var) (*ast.AssignStmt, ast.Expr) {
	if v == nil || len(e.Uses(v)) == 0 {
		return nil, nil
	}
	decl := e.Decl(e.Uses(v)[0])
	for def := range all[*ast.AssignStmt](decl) {
		if id, ok := def.Lhs[0].(*ast.Ident); ok && e.Info.Defs[id] == v && len(def.Rhs) == 1 && !e.assigned(v, decl) {
			return def, def.Rhs[0]
		}
	}
	return nil, nil
}

// resolve returns the value of a variable that has only one, and any other expression as it is.
func (e *Editor) resolve(x ast.Expr) ast.Expr {
	if _, value := e.definition(e.variable(x)); value != nil {
		return value
	}
	return x
}

// assigned reports whether root gives a variable another value, or takes its address.
func (e *Editor) assigned(v *types.Var, root ast.Node) bool {
	return slices.ContainsFunc(e.Uses(v), func(id *ast.Ident) bool { return within(id, root) && e.isTarget(id) })
}

// changed is assigned, for the variable's fields and elements too.
func (e *Editor) changed(v *types.Var, root ast.Node) bool {
	return slices.ContainsFunc(e.Uses(v), func(id *ast.Ident) bool {
		for n := range e.Outwards(id) {
			switch n.(type) {
			case *ast.Ident, *ast.SelectorExpr, *ast.IndexExpr, *ast.StarExpr, *ast.ParenExpr:
				if within(n, root) && e.isTarget(n.(ast.Expr)) {
					return true
				}
			default:
				return false
			}
		}
		return false
	})
}

func (e *Editor) isTarget(x ast.Expr) bool {
	switch parent := e.Parent(x).(type) {
	case *ast.AssignStmt:
		return slices.Contains(parent.Lhs, x)
	case *ast.RangeStmt:
		return parent.X != x
	case *ast.UnaryExpr:
		return parent.Op == token.AND
	case *ast.IncDecStmt:
		return true
	}
	return false
}

// portable reports whether x means the same at pos, given that only the code in between may run.
func (e *Editor) portable(x ast.Node, pos token.Pos, between ast.Node) bool {
	return !has(x, func(id *ast.Ident) bool {
		obj := e.Info.Uses[id]
		if sel, ok := e.Parent(id).(*ast.SelectorExpr); obj == nil || obj.Parent() == nil || ok && sel.Sel == id || spans(x, obj.Pos()) {
			return false
		}
		v, ok := obj.(*types.Var)
		return !e.Visible(obj, pos) || ok && e.changed(v, between)
	})
}

// context returns the context that the functions around n are given, as it is
// known at n, or "". One that is declared within inner does not count.
func (e *Editor) context(n, inner ast.Node) string {
	for fn := e.function(n); fn != nil; fn = e.function(fn.Node) {
		for name := range all[*ast.Ident](fn.typ.Params) {
			if e.Info.Defs[name] == nil || e.variable(name) == nil {
				continue
			}
			obj := e.Lookup(name.Name, n.Pos())
			switch {
			case obj == nil || inner != nil && (spans(inner, obj.Pos()) || e.assigned(e.variable(name), inner)):
			case isContext(obj.Type()):
				return name.Name
			case is(obj.Type(), "net/http.Request") && !has(fn.typ.Params, func(f *ast.Field) bool { return isContext(e.Info.TypeOf(f.Type)) }):
				return name.Name + ".Context()"
			}
		}
		// A goroutine may be meant to outlive the contexts around it.
		if _, started := e.Parent(e.Parent(fn.Node)).(*ast.GoStmt); started {
			break
		}
	}
	return ""
}

// failure returns a statement that ends the function around n with an error, or "".
func (e *Editor) failure(n ast.Node, err string) string {
	fn := e.function(n)
	if fn == nil || fn.typ.Results.NumFields() == 0 {
		return ""
	}
	var values []string
	fields := fn.typ.Results.List
	if !isError(e.Info.TypeOf(fields[len(fields)-1].Type)) {
		return ""
	}
	for _, f := range fields {
		for i := range max(1, len(f.Names)) {
			if i < len(f.Names) && f.Names[i].Name != "_" && e.Visible(e.Info.Defs[f.Names[i]], n.Pos()) {
				values = append(values, f.Names[i].Name)
			} else {
				values = append(values, e.zero(f.Type))
			}
		}
	}
	values[len(values)-1] = err
	return "return " + strings.Join(values, ", ")
}

func (e *Editor) zero(typ ast.Expr) string {
	t := e.Info.TypeOf(typ)
	if _, generic := t.(*types.TypeParam); generic {
		return "*new(" + e.Text(typ) + ")"
	}
	switch t := t.Underlying().(type) {
	case *types.Struct, *types.Array:
		return e.Text(typ) + "{}"
	case *types.Basic:
		switch {
		case t.Info()&types.IsString != 0:
			return `""`
		case t.Info()&types.IsBoolean != 0:
			return "false"
		case t.Info()&types.IsNumeric != 0:
			return "0"
		}
	}
	return "nil"
}

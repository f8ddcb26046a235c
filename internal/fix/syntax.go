package fix

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"iter"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/resilvet/resilvet/internal/catalog"
)

// all yields the nodes of one type in root.
func all[N ast.Node](root ast.Node) iter.Seq[N] {
	return func(yield func(N) bool) {
		if root == nil {
			return
		}
		for n := range ast.Preorder(root) {
			if n, ok := n.(N); ok && !yield(n) {
				return
			}
		}
	}
}

// has reports whether a node of one type in root passes a test.
func has[N ast.Node](root ast.Node, test func(N) bool) bool {
	for n := range all[N](root) {
		if test(n) {
			return true
		}
	}
	return false
}

func within(n, root ast.Node) bool {
	return n != nil && root != nil && spans(root, n.Pos()) && n.End() <= root.End()
}

func spans(n ast.Node, pos token.Pos) bool { return n.Pos() <= pos && pos < n.End() }

// callee returns the package and the name of what a call calls, without any receiver.
func (e *Editor) callee(call *ast.CallExpr) (pkg, name string) {
	if call == nil {
		return "", ""
	}
	if fn, ok := typeutil.Callee(e.Info, call).(*types.Func); ok && fn.Pkg() != nil {
		return fn.Pkg().Path(), fn.Name()
	}
	return "", ""
}

// calls reports whether a node is a call that matches the patterns of packages and names.
func (e *Editor) calls(n ast.Node, packages, names string) bool {
	call, _ := n.(*ast.CallExpr)
	pkg, name := e.callee(call)
	return pkg != "" && catalog.Matches(packages, pkg) && catalog.Matches(names, name)
}

// typeName returns the package and name of a type, or of what it points to.
func typeName(t types.Type) (pkg, name string) {
	if p, ok := types.Unalias(t).(*types.Pointer); ok {
		t = p.Elem()
	}
	if named, ok := types.Unalias(t).(*types.Named); ok && named.Obj().Pkg() != nil {
		return named.Obj().Pkg().Path(), named.Obj().Name()
	}
	return "", ""
}

// is reports whether a type, or what it points to, is one of those named, as in "net/http.Client".
func is(t types.Type, names ...string) bool {
	pkg, name := typeName(t)
	return slices.Contains(names, pkg+"."+name)
}

func isContext(t types.Type) bool { return is(t, "context.Context") }

func isError(t types.Type) bool {
	return t != nil && types.Identical(t, types.Universe.Lookup("error").Type())
}

func hasMember(t types.Type, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		obj, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
		return obj != nil
	})
}

// results returns the types of an expression's values.
func (e *Editor) results(x ast.Expr) []types.Type {
	tuple, ok := e.Info.TypeOf(x).(*types.Tuple)
	if !ok {
		return []types.Type{e.Info.TypeOf(x)}
	}
	var list []types.Type
	for v := range tuple.Variables() {
		list = append(list, v.Type())
	}
	return list
}

// variable returns the variable that a node names, or nil.
func (e *Editor) variable(n ast.Node) *types.Var {
	id, _ := n.(*ast.Ident)
	if v, ok := e.Info.ObjectOf(id).(*types.Var); ok && id.Name != "_" {
		return v
	}
	return nil
}

// integer returns the value of a constant.
func (e *Editor) integer(x ast.Expr) (int64, bool) {
	if value := e.Info.Types[x].Value; value != nil {
		return constant.Int64Val(constant.ToInt(value))
	}
	return 0, false
}

// literal returns the composite literal in T{…} or &T{…}, or nil.
func literal(n ast.Node) *ast.CompositeLit {
	if address, ok := n.(*ast.UnaryExpr); ok && address.Op == token.AND {
		n = address.X
	}
	lit, _ := n.(*ast.CompositeLit)
	return lit
}

// field returns the value that a literal gives a field, or nil.
func field(lit *ast.CompositeLit, name string) ast.Expr {
	for _, element := range lit.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok && types.ExprString(pair.Key) == name {
			return pair.Value
		}
	}
	return nil
}

// addField gives a struct literal a field that it lacks.
func (e *Editor) addField(lit *ast.CompositeLit, name, value string) {
	if len(lit.Elts) > 0 {
		if _, keyed := lit.Elts[0].(*ast.KeyValueExpr); !keyed || field(lit, name) != nil {
			e.Withhold()
		}
	}
	e.Append(lit, name+": "+value)
}

// receiver returns x in x.f(…), or nil.
func receiver(call *ast.CallExpr) ast.Expr {
	if sel, ok := call.Fun.(*ast.SelectorExpr); ok {
		return sel.X
	}
	return nil
}

// A function is a declaration or a literal.
type function struct {
	ast.Node
	typ  *ast.FuncType
	body *ast.BlockStmt
}

// function returns the innermost function around a node, or nil.
func (e *Editor) function(n ast.Node) *function {
	for n := range e.Outwards(e.Parent(n)) {
		switch n := n.(type) {
		case *ast.FuncDecl:
			return &function{n, n.Type, n.Body}
		case *ast.FuncLit:
			return &function{n, n.Type, n.Body}
		}
	}
	return nil
}

func loopBody(n ast.Node) *ast.BlockStmt {
	switch n := n.(type) {
	case *ast.ForStmt:
		return n.Body
	case *ast.RangeStmt:
		return n.Body
	}
	return nil
}

// repeater returns the innermost loop or function around a node: what may run it many times.
func (e *Editor) repeater(n ast.Node) ast.Node {
	for n := range e.Outwards(e.Parent(n)) {
		switch n.(type) {
		case *ast.ForStmt, *ast.RangeStmt, *ast.FuncLit, *ast.FuncDecl:
			return n
		}
	}
	return nil
}

// siblings returns the list that holds a statement, and its index there or -1.
func (e *Editor) siblings(n ast.Node) ([]ast.Stmt, int) {
	var list []ast.Stmt
	switch parent := e.Parent(n).(type) {
	case *ast.BlockStmt:
		list = parent.List
	case *ast.CaseClause:
		list = parent.Body
	case *ast.CommClause:
		list = parent.Body
	}
	return list, slices.IndexFunc(list, func(s ast.Stmt) bool { return s == n })
}

// statement returns the statement before which code can be put that is to run
// just before n, and as often. It returns nil if there is none.
func (e *Editor) statement(n ast.Node) ast.Stmt {
	fn := e.function(n)
	// A goto may not jump over a declaration.
	if fn == nil || has(fn.body, func(b *ast.BranchStmt) bool { return b.Tok == token.GOTO }) {
		return nil
	}
	for m := range e.Outwards(n) {
		switch m := m.(type) {
		case *ast.GoStmt, *ast.DeferStmt, *ast.ForStmt, *ast.RangeStmt, *ast.FuncLit, *ast.CaseClause, *ast.CommClause:
			if m != n {
				return nil
			}
		case *ast.IfStmt:
			if _, isElse := e.Parent(m).(*ast.IfStmt); isElse {
				return nil
			}
		}
		if list, i := e.siblings(m); i >= 0 {
			return list[i]
		}
	}
	return nil
}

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

// block returns "head { body }" on several lines.
func block(head string, body ...string) string {
	return head + " {\n\t" + strings.ReplaceAll(strings.Join(body, "\n"), "\n", "\n\t") + "\n}"
}

// signature returns the type of what a call calls, or nil.
func (e *Editor) signature(call *ast.CallExpr) *types.Signature {
	sig, _ := e.Info.TypeOf(call.Fun).(*types.Signature)
	return sig
}

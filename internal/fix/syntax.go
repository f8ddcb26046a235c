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

// block returns "head { body }" on several lines.
func block(head string, body ...string) string {
	return head + " {\n\t" + strings.ReplaceAll(strings.Join(body, "\n"), "\n", "\n\t") + "\n}"
}

// signature returns the type of what a call calls, or nil.
func (e *Editor) signature(call *ast.CallExpr) *types.Signature {
	sig, _ := e.Info.TypeOf(call.Fun).(*types.Signature)
	return sig
}

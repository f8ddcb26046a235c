package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// counter returns the variable that counts a loop's rounds upwards by one, and its first value.
func (e *Editor) counter(loop ast.Node) (v *types.Var, first int64) {
	switch loop := loop.(type) {
	case *ast.RangeStmt:
		if isInt(e.Info.TypeOf(loop.X)) || isList(e.Info.TypeOf(loop.X)) {
			v = e.variable(loop.Key)
		}
	case *ast.ForStmt:
		init, _ := loop.Init.(*ast.AssignStmt)
		post, _ := loop.Post.(*ast.IncDecStmt)
		if init != nil && post != nil && post.Tok == token.INC && e.variable(init.Lhs[0]) == e.variable(post.X) {
			if start, ok := e.integer(init.Rhs[0]); ok {
				v, first = e.variable(post.X), start
			}
		}
	}
	if v == nil || e.assigned(v, loopBody(loop)) {
		return nil, 0
	}
	return v, first
}

func isInt(t types.Type) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&types.IsInteger != 0
}

func isList(t types.Type) bool {
	switch t.Underlying().(type) {
	case *types.Slice, *types.Array:
		return true
	}
	return false
}

// count returns the name and first value of a loop's int counter. It adds one to a loop that has room.
func (e *Editor) count(loop ast.Node) (name string, first int64) {
	if v, first := e.counter(loop); v != nil && types.Identical(v.Type(), types.Typ[types.Int]) {
		return v.Name(), first
	}
	name = e.Local(loop, "attempt", "round")
	switch loop := loop.(type) {
	case *ast.ForStmt:
		switch {
		case loop.Init != nil || loop.Post != nil:
			e.Withhold()
		case loop.Cond == nil:
			e.Splice(loop.For, loop.Body.Lbrace, "for "+name+" := 0; ; "+name+"++ ")
		default:
			e.Splice(loop.For, loop.Body.Lbrace, "for "+name+" := 0; "+e.Text(loop.Cond)+"; "+name+"++ ")
		}
	case *ast.RangeStmt:
		if t := e.Info.TypeOf(loop.X); loop.Key != nil || !types.Identical(types.Default(t), types.Typ[types.Int]) {
			e.Withhold()
		}
		e.Insert(loop.Range, name+" := ")
	}
	return name, 0
}

// giveUp returns the statement that ends a loop at a point as if its attempts had run out, or "".
func (e *Editor) giveUp(a *attempt, p point, err func() string) string {
	if e.runsOut(a.root) && e.breakTarget(p.near()) == a.root {
		return "break"
	}
	if e.endsFunction(a.root) {
		return e.failure(p.near(), err())
	}
	return ""
}

// runsOut reports whether a loop's header counts its attempts, and the last is no special case in its body.
func (e *Editor) runsOut(loop ast.Node) bool {
	v, _ := e.counter(loop)
	switch loop := loop.(type) {
	case *ast.ForStmt:
		test, ok := loop.Cond.(*ast.BinaryExpr)
		if !ok || v == nil || e.variable(test.X) != v {
			return false
		}
	case *ast.RangeStmt:
		if t := e.Info.TypeOf(loop.X); !isInt(t) && !isList(t) {
			return false
		}
	}
	return v == nil || !slices.ContainsFunc(e.Uses(v), func(id *ast.Ident) bool {
		for n := range e.Outwards(id) {
			switch n := n.(type) {
			case *ast.IfStmt:
				return within(n, loop) && !e.isWait(n)
			case *ast.CaseClause, *ast.SwitchStmt:
				return within(n, loop)
			case ast.Stmt:
				return false
			}
		}
		return false
	})
}

// breakTarget returns what a break at a statement would leave.
func (e *Editor) breakTarget(s ast.Stmt) ast.Node {
	for n := range e.Outwards(e.Parent(s)) {
		switch n.(type) {
		case *ast.ForStmt, *ast.RangeStmt, *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.SelectStmt:
			return n
		}
	}
	return nil
}

// endsFunction reports whether a return from within a loop skips nothing that would have to run.
func (e *Editor) endsFunction(loop ast.Node) bool {
	list, i := e.siblings(loop)
	if i < 0 || e.Parent(loop) != e.function(loop).body {
		return false
	}
	// Code that does not return on every failure may release something.
	return !has(&ast.BlockStmt{List: list[i+1:]}, func(*ast.ExprStmt) bool { return true })
}

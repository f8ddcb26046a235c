package fix

import (
	"go/ast"
	"go/token"
	"time"

	"github.com/resilvet/resilvet/passes/model"
)

// durations returns the outermost expressions of type time.Duration that pass a
// test, in the statement or declaration on which the finding stands.
func (e *Editor) durations(test func(ast.Expr) bool) []ast.Expr {
	root := e.at
	for n := range e.Outwards(e.at) {
		if _, ok := n.(*ast.BlockStmt); ok {
			break
		}
		if root = n; !isExpr(n) {
			break
		}
	}
	var found []ast.Expr
	ast.Inspect(root, func(n ast.Node) bool {
		x, ok := n.(ast.Expr)
		if ok && e.Info.Types[x].IsValue() && is(e.Info.TypeOf(x), "time.Duration") && test(x) {
			found = append(found, x)
			return false
		}
		return true
	})
	return found
}

func isExpr(n ast.Node) bool {
	_, ok := n.(ast.Expr)
	return ok
}

// AddUnit multiplies a bare number by the unit that it was likely meant in.
func AddUnit(limit *model.Limit) Cure {
	return func(e *Editor) Label {
		written := int64(limit.Written)
		unit := time.Second
		switch {
		case written >= 1000 && written%500 == 0:
			unit = time.Millisecond
		case written > 300: // 500 and 1200 are as likely in either unit
			return withheld
		}
		found := e.durations(func(x ast.Expr) bool { n, ok := e.integer(x); return ok && n == written })
		if len(found) != 1 {
			return withheld
		}
		scale := " * " + e.Import(found[0].Pos(), "time") + "." + units[unit]
		if _, inCall := e.Parent(found[0]).(*ast.CallExpr); inCall {
			scale = tight(scale)
		}
		switch _, nested := e.Parent(found[0]).(*ast.BinaryExpr); found[0].(type) {
		case *ast.BinaryExpr:
			e.Wrap(found[0], "(", ")"+scale)
		default:
			if nested {
				return withheld
			}
			e.Insert(found[0].End(), scale)
		}
		return chooses("Make it " + (time.Duration(written) * unit).String())
	}
}

// DropUnit removes the unit by which a duration is multiplied although it has one.
func DropUnit(e *Editor) Label {
	var kept ast.Expr
	found := e.durations(func(x ast.Expr) bool {
		product, ok := x.(*ast.BinaryExpr)
		if !ok || product.Op != token.MUL {
			return false
		}
		for _, pair := range [][2]ast.Expr{{product.X, product.Y}, {product.Y, product.X}} {
			sel, ok := pair[1].(*ast.SelectorExpr)
			if !ok || e.Info.Uses[sel.Sel].Pkg().Path() != "time" {
				continue
			}
			// What is not constant here may be a bare number for another caller.
			if n, ok := e.integer(e.resolve(pair[0])); ok && n >= int64(time.Millisecond) {
				kept = pair[0]
				return true
			}
		}
		return false
	})
	if len(found) != 1 {
		return withheld
	}
	e.Replace(found[0], e.Text(kept))
	return mends("Drop the second unit")
}

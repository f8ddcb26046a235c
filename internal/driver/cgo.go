package driver

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/resilvet/resilvet/internal/driver/skeleton"
)

// dropUntyped removes the bodies and initialisers that lack types because cgo
// did not run or an import is broken, and returns the names of the functions.
// Such types reach importers too, and the IR builder panics on any of them.
func dropUntyped(files []*ast.File, info *types.Info) []string {
	info.InitOrder = slices.DeleteFunc(info.InitOrder, func(init *types.Initializer) bool { return untyped(info, init.Rhs) })
	var names []string
	for _, file := range files {
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Body != nil && untyped(info, fn.Body) {
				fn.Body, names = nil, append(names, skeleton.FuncName(fn))
			}
		}
	}
	return names
}

func untyped(info *types.Info, root ast.Node) bool {
	for node := range ast.Preorder(root) {
		switch node := node.(type) {
		case *ast.Ident:
			switch obj := info.Uses[node].(type) {
			case *types.Var, *types.Const, *types.TypeName:
				if obj.Type().Underlying() == types.Typ[types.Invalid] {
					return true
				}
			}
		case *ast.SelectorExpr:
			if info.Uses[node.Sel] == nil {
				return true
			}
		case *ast.CallExpr, *ast.StarExpr, *ast.UnaryExpr, *ast.BinaryExpr, *ast.IndexExpr, *ast.SliceExpr, *ast.CompositeLit:
			// The checker records nothing for an expression that it finds invalid.
			if _, ok := info.Types[node.(ast.Expr)]; !ok {
				return true
			}
		}
	}
	return false
}

package driver

import (
	"go/ast"
	"go/types"
	"regexp"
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
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Body != nil && (untyped(info, fn.Body) || fn.Type.Results != nil && untyped(info, fn.Type.Results)) {
				fn.Body, names = nil, append(names, skeleton.FuncName(fn))
			}
		}
	}
	return names
}

// namesUnknownType returns a test of whether an error is about a type made from C's, such as
// an array whose length is a constant of C's. The checker takes most uses of one for errors.
func namesUnknownType(info *types.Info) func(types.Error) bool {
	unknown := map[string]bool{}
	for _, tv := range info.Types {
		t := tv.Type
		if ptr, ok := t.(*types.Pointer); ok {
			t = ptr.Elem()
		}
		if named, ok := types.Unalias(t).(*types.Named); ok && named.Underlying() == types.Typ[types.Invalid] {
			unknown[named.Obj().Name()] = true
		}
	}
	return func(fault types.Error) bool {
		return slices.ContainsFunc(typeInError.FindAllStringSubmatch(fault.Msg, -1), func(match []string) bool { return unknown[match[1]] })
	}
}

// typeInError matches the name of a type in "variable of type *p.T" or "as T value".
var typeInError = regexp.MustCompile(`\b(?:of type|as) \*?(?:\w+\.)?(\w+)`)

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
		case *ast.CallExpr:
			if _, ok := info.Types[node]; !ok || takesUntyped(info.TypeOf(node.Fun)) {
				return true
			}
		case *ast.StarExpr, *ast.UnaryExpr, *ast.BinaryExpr, *ast.IndexExpr, *ast.SliceExpr, *ast.CompositeLit:
			// The checker records nothing for an expression that it finds invalid.
			if _, ok := info.Types[node.(ast.Expr)]; !ok {
				return true
			}
		}
	}
	return false
}

// takesUntyped reports whether a function has a parameter with no type, which the checker lets any argument fit.
func takesUntyped(callee types.Type) bool {
	sig, ok := callee.(*types.Signature)
	return ok && slices.ContainsFunc(slices.Collect(sig.Params().Variables()), func(param *types.Var) bool {
		return param.Type().Underlying() == types.Typ[types.Invalid]
	})
}

package skeleton

import (
	"go/ast"
)

// Declarations returns a file's package-level names, as "Name" or "Type.Method".
func Declarations(file *ast.File) map[string]*ast.Ident {
	names := map[string]*ast.Ident{}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			names[FuncName(node)] = node.Name
		case *ast.TypeSpec:
			names[node.Name.Name] = node.Name
		case *ast.ValueSpec:
			for _, id := range node.Names {
				names[id.Name] = id
			}
		default:
			return true
		}
		return false
	})
	return names
}

// FuncName returns "Name" or "Type.Method".
func FuncName(fn *ast.FuncDecl) string {
	if fn.Recv.NumFields() > 0 {
		for node := range ast.Preorder(fn.Recv.List[0].Type) {
			if id, ok := node.(*ast.Ident); ok {
				return id.Name + "." + fn.Name.Name
			}
		}
	}
	return fn.Name.Name
}

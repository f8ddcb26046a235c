package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
)

// A declaration is a name that a fix brings into a function, or into the package if in is nil.
type declaration struct {
	in   ast.Node
	name string
}

// Lookup returns what a name means at a position, or nil.
func (f *File) Lookup(name string, pos token.Pos) types.Object {
	scope := f.Info.Scopes[f.Syntax].Innermost(pos)
	if scope == nil {
		return nil
	}
	_, obj := scope.LookupParent(name, pos)
	return obj
}

// Visible reports whether an object can be named at a position.
func (f *File) Visible(obj types.Object, pos token.Pos) bool {
	return obj != nil && f.Lookup(obj.Name(), pos) == obj
}

// Local returns a name for a new variable that hides nothing in the declaration
// around a node: the first of the wishes that is free, or else the last, numbered.
func (e *Editor) Local(near ast.Node, wishes ...string) string {
	decl := e.Decl(near)
	if decl == nil {
		e.Withhold()
		return "_"
	}
	return e.declare(decl, wishes, func(name string) bool { return e.mentions(decl, name) })
}

// Global is [Editor.Local] for a variable of the package.
func (e *Editor) Global(wishes ...string) string {
	return e.declare(nil, wishes, func(name string) bool {
		for scope := range e.Pkg.Scope().Children() {
			if scope.Lookup(name) != nil {
				return true
			}
		}
		return e.Pkg.Scope().Lookup(name) != nil || types.Universe.Lookup(name) != nil || e.mentions(e.Syntax, name)
	})
}

func (e *Editor) declare(in ast.Node, wishes []string, taken func(string) bool) string {
	for i := 0; ; i++ {
		d := declaration{in, wishes[min(i, len(wishes)-1)]}
		if i >= len(wishes) {
			d.name += strconv.Itoa(i - len(wishes) + 2)
		}
		if !taken(d.name) && !slices.Contains(e.declared, d) && !e.ledger.declared[d] {
			e.declared = append(e.declared, d)
			return d.name
		}
	}
}

// mentions reports whether a name is declared or used in a node, other than as a field or method.
func (f *File) mentions(root ast.Node, name string) bool {
	for n := range ast.Preorder(root) {
		if id, ok := n.(*ast.Ident); ok && id.Name == name {
			if obj := f.Info.ObjectOf(id); obj == nil || obj.Parent() != nil {
				return true
			}
		}
	}
	return false
}

// Type spells a type as it must be written at a position.
func (e *Editor) Type(pos token.Pos, t types.Type) string {
	return types.TypeString(t, func(pkg *types.Package) string {
		if pkg == e.Pkg {
			return ""
		}
		if !slices.Contains(e.Pkg.Imports(), pkg) { // it may be internal
			e.Withhold()
		}
		return e.importAs(pos, pkg.Path(), pkg.Name())
	})
}

// Claim reserves the name of a variable that moves within the declaration around a node.
func (e *Editor) Claim(near ast.Node, name string) bool {
	d := declaration{e.Decl(near), name}
	e.declared = append(e.declared, d)
	return !e.ledger.declared[d]
}

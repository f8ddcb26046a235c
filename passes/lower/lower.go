// Package lower turns functions into sketches, by way of honnef.co/go/tools/go/ir.
// That package promises no stable API, so its types go no further than this one.
package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"sort"

	"golang.org/x/tools/go/analysis"
	"honnef.co/go/tools/go/ir"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/sketch"
)

// A Func is a sketch with its way back to the source.
type Func struct {
	*sketch.Func
	// Syntax is nil for the function that initialises the package's variables.
	Syntax ast.Node
	// Nodes holds the syntax of each instruction, where it has any.
	Nodes []ast.Node
}

// Package sketches the package's initialiser, the chosen functions and the
// literals inside them, in source order.
func Package(pass *analysis.Pass, files []*ast.File, chosen map[*ast.FuncDecl]bool) []*Func {
	pkg, info := pass.Pkg, pass.TypesInfo
	prog := ir.NewProgram(pass.Fset, ir.BareInits|ir.BuildSerially)
	prog.SetNoReturn(func(fn *types.Func) bool {
		return fn.Pkg() != nil && catalog.NoReturn(fn.Pkg().Path(), fn.Name())
	})
	createImports(prog, pkg, info)
	typed := *info // without the variables of test files, if those are left out
	typed.InitOrder = slices.DeleteFunc(slices.Clone(info.InitOrder), func(init *types.Initializer) bool {
		return !slices.ContainsFunc(files, func(file *ast.File) bool {
			return file.FileStart <= init.Rhs.Pos() && init.Rhs.Pos() < file.FileEnd
		})
	})
	built := prog.CreatePackage(pkg, withBodies(files, chosen), &typed, false)
	built.Build()

	l := &lowerer{
		info: info, files: files, path: pkg.Path(), types: map[types.Type]sketch.Type{}, equips: map[query]bool{}, fields: map[query][2]string{},
		sigs: map[*types.Func]*sketch.Signature{},
	}
	for _, fn := range built.Functions {
		l.function(fn, "")
	}
	return l.funcs
}

// createImports gives prog the functions and variables that pkg names in other
// packages. Without syntax it would create every member and method of those
// packages, so each gets a file that declares only what is used.
func createImports(prog *ir.Program, pkg *types.Package, info *types.Info) {
	stubs := &types.Info{Defs: map[*ast.Ident]types.Object{}}
	names := map[*types.Package][]*ast.Ident{}
	seen := map[types.Object]bool{}
	for id, obj := range info.Uses {
		switch obj.(type) {
		case *types.Func, *types.Var:
			if p := obj.Pkg(); p != nil && p != pkg && obj.Parent() == p.Scope() && !seen[obj] {
				seen[obj], stubs.Defs[id], names[p] = true, obj, append(names[p], id)
			}
		}
	}
	for imported, ids := range names {
		// Only the names of a constant declaration are read, and they may be of any kind.
		decl := &ast.GenDecl{Tok: token.CONST, Specs: []ast.Spec{&ast.ValueSpec{Names: ids}}}
		prog.CreatePackage(imported, []*ast.File{{Decls: []ast.Decl{decl}}}, stubs, true)
	}
}

// withBodies returns shallow copies of files in which only the chosen functions have a body.
func withBodies(files []*ast.File, chosen map[*ast.FuncDecl]bool) []*ast.File {
	copies := make([]*ast.File, len(files))
	for i, file := range files {
		shallow := *file
		shallow.Decls = slices.Clone(file.Decls)
		for j, decl := range shallow.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && !chosen[fn] {
				bare := *fn
				bare.Body = nil
				shallow.Decls[j] = &bare
			}
		}
		copies[i] = &shallow
	}
	return copies
}

type lowerer struct {
	info   *types.Info
	files  []*ast.File
	path   string
	funcs  []*Func
	types  map[types.Type]sketch.Type
	equips map[query]bool
	fields map[query][2]string
	sigs   map[*types.Func]*sketch.Signature
}

func (l *lowerer) function(fn *ir.Function, variable string) {
	if len(fn.Blocks) == 0 || fn.Name() == "_" {
		return
	}
	mendSwitches(fn)
	sig := l.callee(fn)
	b := &builder{
		lowerer: l,
		fn:      &Func{Func: &sketch.Func{Symbol: sig.Symbol(), Package: l.path, Variable: variable, Sig: sig}, Syntax: fn.Source()},
		index:   map[ir.Value]int32{},
	}
	b.build(fn)
	l.funcs = append(l.funcs, b.fn)
	for _, literal := range fn.AnonFuncs {
		if fn.Source() == nil && literal.Source() != nil {
			variable = l.variableAt(literal.Source().Pos())
		}
		l.function(literal, variable)
	}
}

// variableAt returns the name of the package variable whose initial value holds a position.
func (l *lowerer) variableAt(pos token.Pos) string {
	file := l.files[slices.IndexFunc(l.files, func(file *ast.File) bool { return file.FileStart <= pos && pos < file.FileEnd })]
	decl := file.Decls[holding(file.Decls, pos)].(*ast.GenDecl)
	spec := decl.Specs[holding(decl.Specs, pos)].(*ast.ValueSpec)
	if name := spec.Names[holding(spec.Values, pos)].Name; name != "_" {
		return name
	}
	return ""
}

// holding returns the index of the node that holds a position.
func holding[N ast.Node](nodes []N, pos token.Pos) int {
	return sort.Search(len(nodes), func(i int) bool { return pos < nodes[i].End() })
}

package summary

import (
	"go/types"
	"iter"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/lower"
	"github.com/resilvet/resilvet/passes/sketch"
)

// Many packages hide their one type behind an interface of their own, which their constructor
// returns, which the type is asserted to implement, or which only they can implement.
// A value of such an interface is taken to hold that type, wherever it comes from.

// findImplementations records that type for each method of such an interface.
func (p *Program) findImplementations(pass *analysis.Pass) {
	constructed, acting := map[string][]string{}, map[string]bool{}
	for _, fn := range p.Funcs {
		if fn.Sig.Recv != "" && fn.Reach != sketch.Inert {
			acting[fn.Sig.Name] = true
		}
		if face, typ := p.constructs(fn.Func); typ != "" {
			constructed[face] = append(constructed[face], typ)
		}
	}
	for face, typ := range p.assertions(pass) {
		constructed[face] = append(constructed[face], typ)
	}
	// Generated code has thousands of interfaces whose methods only compute, and as many types to hold against each.
	acts := func(method string) bool {
		_, name := catalog.Split(method)
		return acting[name]
	}
	for _, name := range pass.Pkg.Scope().Names() {
		face := p.Path + "." + name
		if p.own[face] == nil || !slices.ContainsFunc(p.own[face].Methods, acts) {
			continue
		}
		sealed := isSealed(pass.Pkg.Scope().Lookup(name))
		if !sealed && constructed[face] == nil {
			continue
		}
		if all := implementers(pass, name); len(all) == 1 && (sealed || slices.Contains(constructed[face], all[0])) {
			p.implement(face, all[0])
		}
	}
}

// isSealed reports whether an object is an interface with an unexported method, which no other package can implement.
func isSealed(obj types.Object) bool {
	_, isType := obj.(*types.TypeName)
	face, ok := obj.Type().Underlying().(*types.Interface)
	return isType && ok && slices.ContainsFunc(slices.Collect(face.Methods()), func(method *types.Func) bool { return !method.Exported() })
}

// assertions yields the interface and the type of each "var _ I = (*T)(nil)" whose interface is this package's.
func (p *Program) assertions(pass *analysis.Pass) iter.Seq2[string, string] {
	return func(yield func(face, typ string) bool) {
		for _, init := range pass.TypesInfo.InitOrder {
			face := lower.TypeOf(init.Lhs[0].Type()).Name
			isAssertion := init.Lhs[0].Name() == "_" && types.IsInterface(init.Lhs[0].Type()) && p.own[face] != nil
			if isAssertion && !yield(face, lower.TypeOf(pass.TypesInfo.TypeOf(init.Rhs)).Name) {
				return
			}
		}
	}
}

// constructs returns the interface of this package that a function returns, and the type that it puts in it, if any.
func (p *Program) constructs(fn *sketch.Func) (face, typ string) {
	if len(fn.Sig.Results) == 0 {
		return "", ""
	}
	face = fn.Sig.Results[0].Name
	// A function that also takes the interface wraps implementations that are elsewhere.
	wraps := slices.ContainsFunc(fn.Sig.Params, func(v sketch.Var) bool { return v.Type.Name == face })
	if owner, _ := catalog.Split(face); owner != p.Path || p.own[face] == nil || wraps {
		return "", ""
	}
	if i := slices.IndexFunc(fn.Instrs, func(in sketch.Instr) bool { return in.Op == sketch.Box && in.Type.Name == face }); i >= 0 {
		typ = fn.Instrs[i].Name
	}
	return face, typ
}

// implementers returns the types of a package that have the methods of one of its interfaces, but for those that serve tests.
func implementers(pass *analysis.Pass, face string) (all []string) {
	pkg := pass.Pkg
	declared := pkg.Scope().Lookup(face)
	for _, name := range pkg.Scope().Names() {
		obj, ok := pkg.Scope().Lookup(name).(*types.TypeName)
		if ok && !obj.IsAlias() && !types.IsInterface(obj.Type()) && !catalog.Imitating.In(name) && !isInTest(pass, obj) && hasMethods(obj.Type(), declared.Type()) {
			all = append(all, pkg.Path()+"."+name)
		}
	}
	return all
}

// hasMethods goes by names alone, so that it holds for generic types too.
func hasMethods(typ, face types.Type) bool {
	for wanted := range types.NewMethodSet(face).Methods() {
		if found, _, _ := types.LookupFieldOrMethod(typ, true, wanted.Obj().Pkg(), wanted.Obj().Name()); found == nil {
			return false
		}
	}
	return true
}

func (p *Program) implement(face, typ string) {
	for _, method := range p.own[face].Methods {
		owner, name := catalog.Split(method)
		if body := p.own[typ+"."+name]; owner == face && body != nil && body.Func != nil && body.Func.Reach != sketch.Inert {
			abstract := p.body(method)
			abstract.Implementation, abstract.Uses = typ, append(abstract.Uses, typ)
		}
	}
}

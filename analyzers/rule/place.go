package rule

import (
	"go/ast"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
	"github.com/resilvet/resilvet/passes/summary"
)

// A finding stands in the package that supplies the last piece of evidence.
// Importers follow calls into a package again, and must not repeat its findings.

// Owns reports whether a place is in this package.
func (p *Pass) Owns(at *model.Place) bool { return at != nil && at.Func.Package == p.Program.Path }

// Nearest returns the innermost place on the way to at where this package can report, or nil.
func (p *Pass) Nearest(at *model.Place) *model.Place {
	for ; at != nil; at = at.Caller {
		if node := p.Node(at); node != nil {
			if file := p.File(summary.Focus(node)); file != nil && !p.isGenerated(file) {
				return at
			}
		}
	}
	return nil
}

func (p *Pass) isGenerated(file *ast.File) bool {
	// cgo marks its rewriting of a hand-written file as generated.
	return ast.IsGenerated(file) && p.Analysis.Fset.Position(file.Package).Filename == p.Analysis.Fset.File(file.Package).Name()
}

// supplies reports whether a fault rests on something that only this package can see.
func (p *Pass) supplies(fault Fault) bool {
	return p.Owns(fault.At) || slices.ContainsFunc(fault.Evidence, func(at *model.Place) bool {
		return p.Owns(at) || at != nil && p.brings(at, fault.At)
	})
}

// brings reports whether it takes this package to bring what another has made to the place where it is used.
func (p *Pass) brings(made, used *model.Place) bool {
	from, entered := p.entrance(made), p.entrance(used)
	if from == entered || from.Caller == nil || len(from.Func.Sig.Results) == 0 {
		return false
	}
	if isOption := from.Func.Sig.Results[0].Kind == sketch.KindFunc && !from.Func.Dependency; isOption || isDecorator(from.Func.Sig) {
		return true
	}
	// What an SDK puts together for itself is not its user's doing.
	isInternal := from.Func.Package == entered.Func.Package && !isBare(from.Func.Sig.Results[0])
	return !isInternal && !p.IsKeptElsewhere(made, used)
}

// Takes reports whether a function of the project has a parameter of a type.
func Takes(fn *sketch.Func, typ string) bool {
	return !fn.Dependency && slices.ContainsFunc(fn.Sig.Params, func(v sketch.Var) bool { return v.Type.Name == typ })
}

// isDecorator reports whether a function wraps a value in another of the same interface.
func isDecorator(sig *sketch.Signature) bool {
	result := sig.Results[0]
	return result.Kind == sketch.KindInterface && !isBare(result) && slices.ContainsFunc(sig.Params, func(v sketch.Var) bool { return v.Type.Name == result.Name })
}

// IsKeptElsewhere reports whether another package of the project has seen what
// is made at one place being used at another: it passes through that package on
// both ways, and is not handed out bare.
func (p *Pass) IsKeptElsewhere(made, used *model.Place) bool {
	if made == nil || p.Owns(made) {
		return false
	}
	from := p.entrance(made)
	if from.Func.Dependency || slices.ContainsFunc(from.Func.Sig.Results, func(t sketch.Type) bool { return mayHold(t, made) }) {
		return false
	}
	return p.isMethodOfResult(used, from) || p.isFieldOfResult(used, from) || slices.ContainsFunc(made.Chain()[from.Depth:], func(keeper *model.Place) bool {
		return !keeper.Func.Dependency && !p.Owns(keeper) &&
			slices.ContainsFunc(used.Chain(), func(user *model.Place) bool { return user.Func.Package == keeper.Func.Package })
	})
}

// mayHold reports whether a result may be a client or policy itself, or the value that an SDK has made around it.
func mayHold(result sketch.Type, made *model.Place) bool {
	return result.Name != "" && isBare(result) || made.Func.Dependency && strings.HasPrefix(result.Name, made.Func.Package+".")
}

// isBare reports whether a value may be a library's client or policy with nothing around it.
func isBare(t sketch.Type) bool {
	pkg, _ := catalog.Split(t.Name)
	return t.Equipped && t.Kind != sketch.KindError && (pkg == "" || catalog.Covers(pkg))
}

// isFieldOfResult reports whether the way to a place leads through a function of another package that
// reads a field of the value that a function has built. That package knows what the field holds.
func (p *Pass) isFieldOfResult(at *model.Place, builder *model.Frame) bool {
	if p.Owns(at) || len(builder.Func.Sig.Results) == 0 {
		return false
	}
	fields := builder.Func.Sig.Results[0].Name + "."
	return slices.ContainsFunc(p.entrance(at).Func.Instrs, func(in sketch.Instr) bool {
		return in.Op != sketch.Call && in.Type.Equipped && strings.HasPrefix(in.Key, fields)
	})
}

// isMethodOfResult reports whether the way to a place leaves this package by a
// method of the value that a function has built. Its builder has tried them all.
func (p *Pass) isMethodOfResult(at *model.Place, builder *model.Frame) bool {
	method := p.entrance(at)
	if p.Owns(at) || method.Func.Sig.Recv == "" || builder.Setup || len(builder.Func.Sig.Results) == 0 {
		return false
	}
	result := builder.Func.Sig.Results[0].Name
	pkg, _ := catalog.Split(result)
	return result == method.Func.Sig.Params[0].Type.Name || pkg == method.Func.Package && method.Made != nil && p.entrance(method.Made) == builder
}

// entrance returns the frame in which the way to another package's place last left this one.
func (p *Pass) entrance(at *model.Place) *model.Frame {
	for at.Caller != nil && !p.Owns(at.Caller) {
		at = at.Caller
	}
	return at.Frame
}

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
	if p.Owns(fault.At) {
		return true
	}
	entered := p.entrance(fault.At)
	return slices.ContainsFunc(fault.Evidence, func(at *model.Place) bool {
		if at == nil || p.Owns(at) {
			return at != nil
		}
		// Another package made it. This one has brought it here if it asked for a bare
		// client or policy, and not for a value of that package that holds one.
		from := p.entrance(at)
		if from == entered || from.Caller == nil || len(from.Func.Sig.Results) == 0 {
			return false
		}
		return from.Func.Package != entered.Func.Package || isBare(from.Func.Sig.Results[0])
	})
}

// isBare reports whether a value may be a library's client or policy with nothing around it.
func isBare(t sketch.Type) bool {
	pkg, _ := catalog.Split(t.Name)
	return t.Equipped && t.Kind != sketch.KindError && (pkg == "" || catalog.Covers(pkg))
}

// IsKeptElsewhere reports whether another package of the project both comes by
// a call's client and uses it, without handing it to this one.
func (p *Pass) IsKeptElsewhere(c *model.Call) bool {
	if c.Built == nil || p.Owns(c.Built) {
		return false
	}
	from := p.entrance(c.Built)
	if from.Func.Dependency || slices.ContainsFunc(from.Func.Sig.Results, func(t sketch.Type) bool {
		return t.Name != "" && isBare(t) || c.Built.Func.Dependency && strings.HasPrefix(t.Name, c.Built.Func.Package+".")
	}) {
		return false
	}
	return slices.ContainsFunc(c.Built.Chain()[from.Depth:], func(keeper *model.Place) bool {
		return !keeper.Func.Dependency && !p.Owns(keeper) &&
			slices.ContainsFunc(c.Sent.Chain(), func(user *model.Place) bool { return user.Func.Package == keeper.Func.Package })
	})
}

// entrance returns the frame in which the way to another package's place last left this one.
func (p *Pass) entrance(at *model.Place) *model.Frame {
	for at.Caller != nil && !p.Owns(at.Caller) {
		at = at.Caller
	}
	return at.Frame
}

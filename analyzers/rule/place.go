package rule

import (
	"cmp"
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

// Meeting returns the place on the way to a call where the given frames come
// together: the call that, with all beneath it, holds the whole fault. A
// function value counts where it is written, so the place is inside a closure
// and not inside the helper that runs it.
func Meeting(at *model.Place, frames ...*model.Frame) *model.Place {
	chain := at.Chain()
	depth := len(chain) - 1
	meet := func(f *model.Frame) {
		for ; f != nil; f = f.Caller.Frame {
			if f.Depth < len(chain) && chain[f.Depth].Frame == f {
				depth = min(depth, f.Depth)
				return
			}
			if f.Caller == nil {
				return
			}
		}
	}
	for _, f := range frames {
		meet(f)
	}
	for i := len(chain) - 1; i > depth; i-- {
		if made := chain[i].Made; made != nil && made.Instr().Op == sketch.Closure {
			meet(made.Frame)
		}
	}
	outer := chain[depth]
	for _, inner := range slices.Backward(chain[depth:]) {
		if inner.Func.IsLiteral() && inner.Func.Package == outer.Func.Package && inner.Func.Decl() == outer.Func.Decl() {
			return inner
		}
	}
	return outer
}

// Through returns the evidence that a call passes through a policy: the two
// ends, and the function values and receivers that link them.
func Through(policy *model.Policy, c *model.Call) []*model.Place {
	evidence := []*model.Place{policy.At, policy.Built, policy.Listed, c.Sent}
	for _, link := range c.At.Chain()[min(policy.At.Depth, c.Sent.Depth)+1 : min(max(policy.At.Depth, c.Sent.Depth), c.At.Depth)+1] {
		evidence = append(evidence, link.Made)
	}
	return evidence
}

// Origin returns the place that stands for a policy: where a client is
// configured, and otherwise where the policy is applied.
func Origin(policy *model.Policy) *model.Place {
	if policy.Form == model.Wrapper {
		return cmp.Or(policy.Built, policy.At)
	}
	return policy.At
}

// OfCall returns the fault of a call that a policy treats wrongly. It stands on the call.
func OfCall(policy *model.Policy, c *model.Call) Fault {
	evidence := Through(policy, c)
	if c.Chooser != nil {
		evidence = append(evidence, c.Chooser.At(0))
	}
	at := Meeting(c.At, policy.At.Frame, c.Sent.Frame, c.Chooser)
	return Fault{At: at, Evidence: evidence, Call: c, Cause: Cause{at.Site(), c.At.Site()}}
}

// OfPolicy returns the fault of a policy itself. It stands on the policy, or on this package's use of it.
func (p *Pass) OfPolicy(policy *model.Policy, c *model.Call) Fault {
	at := Origin(policy)
	switch {
	case policy.Form == model.Wrapper && policy.Built != nil && !policy.Built.Func.Dependency:
		// The package that builds a client judges it, whoever uses it.
		return Fault{At: at, Evidence: []*model.Place{policy.Listed}, Call: c, Cause: Cause{at.Site()}}
	case !p.Owns(at) && p.isSelfEvident(policy):
		return Fault{At: policy.At, Evidence: []*model.Place{policy.Built, policy.Listed}, Call: c, Cause: Cause{at.Site(), p.Nearest(policy.At).Site()}}
	case !p.Owns(at):
		at = policy.At
	}
	return Fault{At: at, Evidence: Through(policy, c), Call: c, Cause: Cause{Origin(policy).Site(), p.Nearest(at).Site()}}
}

// isSelfEvident reports whether a package of the project applies a policy to
// a call of its own, and so needs no importer to show it an effect.
func (p *Pass) isSelfEvident(policy *model.Policy) bool {
	return !policy.At.Func.Dependency && slices.ContainsFunc(p.Calls, func(c *model.Call) bool {
		return c.Seen() && c.Sent.Func.Package == policy.At.Func.Package && slices.ContainsFunc(c.Stack, func(l model.Layer) bool { return l.Policy == policy })
	})
}

// EachRetry calls f for every chosen retry of every effect.
func (p *Pass) EachRetry(f func(*model.Call, model.Layer)) {
	for _, c := range p.Calls {
		for _, l := range c.Retries() {
			if c.Seen() && l.Chosen && l.Kind == catalog.Retries {
				f(c, l)
			}
		}
	}
}

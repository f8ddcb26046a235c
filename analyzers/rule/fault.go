package rule

import (
	"cmp"
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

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
	return append([]*model.Place{policy.At, policy.Built, policy.Listed}, links(policy, c)...)
}

// links returns the call's end, and what leads there from a policy.
func links(policy *model.Policy, c *model.Call) []*model.Place {
	outer, inner := policy.At, c.Sent
	if c.IsInClient(policy) {
		outer, inner = c.Sent, c.At.Via(policy.At.Depth)
	}
	made := Between(outer, inner)
	slices.Reverse(made)
	return append([]*model.Place{c.Sent}, made...)
}

// Between returns where the function values and receivers were made that lead from one place, which may be nil, to another inside it.
func Between(outer, inner *model.Place) (made []*model.Place) {
	for at := inner; outer != nil && at != nil && at.Depth > outer.Depth; at = at.Caller {
		made = append(made, at.Made)
	}
	return made
}

// OptionsGiven returns the call of the constructor that builds a policy, if that lets options change it. Only its caller knows them.
func (p *Pass) OptionsGiven(built *model.Place) *model.Place {
	isPolicy := func(v sketch.Var) bool { return catalog.FindType(v.Type.Name) != nil }
	appliesOption := func(in sketch.Instr) bool {
		if in.Op != sketch.Dynamic || len(in.Sig.Params) != 1 {
			return false
		}
		return isPolicy(in.Sig.Params[0]) || slices.ContainsFunc(p.Program.Lookup(in.Sig.Params[0].Type.Name).Embeds, isPolicy)
	}
	if built == nil {
		return nil
	}
	if constructor := built.PastForwarders(); slices.ContainsFunc(constructor.Func.Instrs, appliesOption) {
		return constructor.Caller
	}
	return nil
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
	cause := Cause{at.Site(), c.At.Site()}
	return Fault{At: at, Evidence: evidence, Call: c, Cause: cause, Remote: cause}
}

// OfPolicy returns the fault of a policy itself. It stands on the policy, or on this package's use of it.
func (p *Pass) OfPolicy(policy *model.Policy, c *model.Call) Fault {
	at := Origin(policy)
	switch {
	case policy.Form == model.Wrapper && policy.Built != nil && !policy.Built.Func.Dependency:
		// The package that builds a client judges it, whoever uses it.
		return Fault{At: at, Evidence: []*model.Place{policy.Listed}, Call: c, Cause: Cause{at.Site()}}
	case !p.Owns(at) && p.IsSelfEvident(policy):
		return Fault{At: policy.At, Evidence: []*model.Place{policy.Built, policy.Listed}, Call: c, Cause: Cause{at.Site(), p.Nearest(policy.At).Site()}}
	case !p.Owns(at):
		at = policy.At
	}
	return Fault{At: at, Evidence: Through(policy, c), Call: c, Cause: Cause{Origin(policy).Site(), p.Nearest(at).Site()}}
}

// IsSelfEvident reports whether a package of the project applies a policy to
// a call of its own, and so needs no importer to show it an effect.
func (p *Pass) IsSelfEvident(policy *model.Policy) bool {
	return !policy.At.Func.Dependency && slices.ContainsFunc(p.Calls, func(c *model.Call) bool {
		if !c.Seen() || !c.IsUnder(policy) {
			return false
		}
		return c.Sent.Func.Package == policy.At.Func.Package || !p.supplies(Fault{At: policy.At, Evidence: links(policy, c)})
	})
}

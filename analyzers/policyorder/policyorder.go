// Package policyorder reports policies that nest in a harmful order.
package policyorder

import (
	"cmp"
	_ "embed"
	"slices"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

//go:embed doc.md
var doc string

// Rule is the policyorder rule.
var Rule = rule.New(doc, rule.Rule{Check: check})

func check(p *rule.Pass) {
	for _, c := range p.Calls {
		stack := slices.DeleteFunc(slices.Clone(c.Stack), func(l model.Layer) bool { return !matters(l) || isLeftBehind(c, l) })
		if outer, inner, harm := misplaced(p.Config.PolicyOrder, stack); harm != "" {
			if isInAnothersClient(p, c, outer) || isDependencysOrder(outer, inner) {
				continue
			}
			fault := rule.Fault{At: outer.At, Evidence: evidence(p, outer, inner, c), Call: c}
			if outer.Listed != nil && outer.Listed == inner.Listed && p.Owns(outer.Listed) {
				fault.At = outer.Listed
			}
			p.Report(fault.With(cure(p, c, stack, outer, inner)), "%s is outside %s around %s, so %s; put the %s inside the %s",
				rule.Name(outer.Policy), rule.Name(inner.Policy), rule.Effect(c), harm, outer.Kind, inner.Kind)
		} else if i := slices.IndexFunc(stack, func(l model.Layer) bool { return l.Swallows }); i >= 0 && c.Seen() {
			breaker := stack[i].Policy
			p.Report(rule.Fault{At: breaker.At, Evidence: rule.Through(breaker, c), Call: c},
				"%s never sees a failure of %s: the function inside it falls back to a success; return the error, and fall back outside the breaker", rule.Name(breaker), rule.Effect(c))
		}
	}
}

// isInAnothersClient reports whether a policy is one of the transports of a
// client that another package of the project has put together, and answers for.
func isInAnothersClient(p *rule.Pass, c *model.Call, l model.Layer) bool {
	inside := c.IsInClient(l.Policy) && l.At.Made != nil
	return inside && !l.At.Func.Dependency && !slices.ContainsFunc(c.At.Chain()[c.Sent.Depth+1:], func(at *model.Place) bool { return p.Owns(at) || p.Owns(at.Made) }) &&
		!p.Owns(c.Built) && c.Built != nil && c.Built.Func.Package == l.At.Made.Func.Package
}

// isDependencysOrder reports whether one function of a dependency has made both policies, in an order that the project cannot change.
func isDependencysOrder(outer, inner model.Layer) bool {
	if !outer.At.Func.Dependency || !inner.At.Func.Dependency || outer.At.Made == nil || inner.At.Made == nil {
		return false
	}
	return slices.ContainsFunc(outer.At.Made.Chain(), func(at *model.Place) bool { return at.Func.Dependency && inner.At.Made.IsIn(at.Frame) })
}

// evidence returns the two policies and what links them. Where the inner one
// is handed a function or makes a call of its own, the order shows without this call.
func evidence(p *rule.Pass, outer, inner model.Layer, c *model.Call) []*model.Place {
	if inner.Form == model.Callback || inner.Form != model.Wrapper && p.IsSelfEvident(inner.Policy) {
		c = &model.Call{At: inner.At, Sent: inner.At}
	}
	return append(rule.Through(outer.Policy, c), inner.At, inner.Built)
}

// matters reports whether a layer's place in the stack can do harm. An SDK's own
// retry cannot be moved, and a repeat after a new login adds no load.
func matters(l model.Layer) bool {
	if l.Kind == catalog.Retries {
		return l.Dead == model.Swallowed || l.Repeat != nil && l.Chosen && l.Repeat.Sure()&catalog.Transient != 0
	}
	return l.Kind != catalog.TimeLimit && l.Kind != catalog.Hedge
}

// isLeftBehind reports whether a slot is taken before the goroutine that makes a call is started. It bounds some larger work.
func isLeftBehind(c *model.Call, l model.Layer) bool {
	return l.Kind == catalog.Bulkhead && l.Form == model.Gate && l.Start < c.Forked
}

// misplaced returns the first two policies that are in the wrong order, and the harm.
func misplaced(order []string, stack []model.Layer) (outer, inner model.Layer, harm string) {
	for i, outer := range stack {
		for j, inner := range stack[i+1:] {
			if outer.Identity == inner.Identity && outer.Identity != 0 {
				continue // a library's fixed order
			}
			harm := harmOf(outer, inner, stack[:i], stack[i+j+2:])
			if a, b := slices.Index(order, string(outer.Kind)), slices.Index(order, string(inner.Kind)); a >= 0 && b >= 0 {
				if a <= b {
					continue
				}
				harm = cmp.Or(harm, "it breaks the configured order")
			}
			if harm != "" {
				return outer, inner, harm
			}
		}
		// A slot that is taken in the attempt may still be held through the wait.
		if outer.Repeat != nil && outer.Repeat.Wait != nil && len(order) == 0 {
			if j := slices.IndexFunc(stack[i:], func(l model.Layer) bool { return l.Kind == catalog.Bulkhead && !l.FanOut && holds(outer, l) }); j >= 0 {
				return stack[i+j], outer, heldSlot
			}
		}
	}
	return outer, inner, ""
}

// isDistant reports whether a retry is only a distant detail of the operation
// that a gate admits. One that turns callers away is a quota or a lock, and reaches less far.
func isDistant(gate, retry model.Layer) bool {
	reach := 4
	switch {
	case gate.Rejects:
		reach = 2
	case gate.Form != model.Gate:
		return false
	case gate.Kind == catalog.RateLimiter:
		reach = 3
	}
	return retry.At.Depth > rule.Meeting(retry.At, gate.At.Frame).Depth+reach
}

// decorates reports whether a policy wraps another, as a library's does, a method that hands on to its namesake,
// or a literal that hands on to a function like itself.
func decorates(outer, inner model.Layer) bool {
	if outer.Form != model.Gate {
		return true
	}
	gate := outer.At.PastForwarders()
	a, b := gate.Func, inner.At.PastForwarders().Func
	isNamesake := a.Sig.Recv != "" && a.Sig.Name == b.Sig.Name
	isMiddleware := a.IsLiteral() && len(a.Sig.Params) == len(b.Sig.Params) && inner.At.Via(gate.Depth).Instr().Op == sketch.Dynamic
	return a != b && (isNamesake || isMiddleware)
}

func holds(retry, bulkhead model.Layer) bool {
	return slices.ContainsFunc(retry.Repeat.Wait.Holds, func(held *model.Policy) bool { return held.At == bulkhead.At })
}

const heldSlot = "its slot is held through the waits between attempts, and sleeping calls starve new ones"

func harmOf(outer, inner model.Layer, above, below []model.Layer) string {
	has := func(layers []model.Layer, kind catalog.Kind) bool {
		return slices.ContainsFunc(layers, func(l model.Layer) bool { return l.Kind == kind })
	}
	retries := inner.Repeat != nil
	switch {
	case inner.Hides && (outer.Kind == catalog.Retries || outer.Kind == catalog.Circuit):
		return "it never sees a failure: the fallback has turned each into a success"
	case retries && outer.Kind == catalog.Circuit && !has(below, catalog.Circuit):
		return "it counts " + rule.Attempts(inner.Repeat.Attempts) + " as one call and cannot stop them"
	case retries && outer.Kind == catalog.RateLimiter && !has(below, catalog.RateLimiter) && !inner.Repeat.Limited && !isDistant(outer, inner):
		return "one permit pays for " + rule.Attempts(inner.Repeat.Attempts)
	case retries && outer.Kind == catalog.Bulkhead && !outer.FanOut && !isDistant(outer, inner) && inner.Repeat.Wait != nil && (outer.Form != model.Gate || holds(inner, outer)):
		return heldSlot
	case inner.Kind == catalog.Circuit && decorates(outer, inner) && (outer.Kind == catalog.Bulkhead || outer.Kind == catalog.RateLimiter) && !has(above, catalog.Circuit):
		return "calls use up its capacity only to be refused by an open circuit"
	}
	return ""
}

// Package deadretry reports a retry that can never make a second attempt.
package deadretry

import (
	_ "embed"
	"slices"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/passes/model"
)

//go:embed doc.md
var doc string

// Rule is the deadretry rule.
var Rule = rule.New(doc, rule.Rule{Check: check})

var reasons = map[model.Death]string{
	model.Swallowed:   "its function never returns a failure that it would repeat; return the error",
	model.Aborted:     "its condition returns every failure as an error, which ends it; return false and no error to try again",
	model.NeverMarked: "it repeats only errors that are marked retryable, and none is; mark those that may heal",
	model.CountUnset:  "its number of attempts is not set, which means no retry; set it",
}

func check(p *rule.Pass) {
	for _, c := range p.Calls {
		for i, l := range c.Stack {
			hidden := slices.ContainsFunc(c.Stack[i:], func(inner model.Layer) bool { return inner.Hides }) // a matter of order
			if l.Dead == model.Alive || hidden || servesOthers(p, l, c) {
				continue
			}
			fault := p.OfPolicy(l.Policy, c)
			if l.Form == model.Loop && l.At.Caller != nil && l.At.Func.Sig.TakesFunc() {
				fault.At = l.At.Caller // the helper serves its other callers well
			}
			if l.Dead == model.CountUnset {
				fault = fault.Resting(p.OptionsGiven(l.Built))
			}
			p.Report(fault.With(cure(p, c, l)), "%s never repeats %s: %s", rule.Name(l.Policy), rule.Effect(c), reasons[l.Dead])
		}
	}
}

// servesOthers reports whether the same attempt fails in a way that is repeated when another caller chooses its mode.
func servesOthers(p *rule.Pass, l model.Layer, c *model.Call) bool {
	return l.Dead != model.CountUnset && slices.Contains(p.Repeatable, model.AttemptOf(l.Policy, c))
}

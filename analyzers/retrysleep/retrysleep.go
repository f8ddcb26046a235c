// Package retrysleep reports a retry whose sleep a context cannot interrupt, or that sleeps after the last attempt.
package retrysleep

import (
	_ "embed"
	"slices"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/passes/model"
)

//go:embed doc.md
var doc string

// Rule is the retrysleep rule.
var Rule = rule.New(doc, rule.Rule{Check: check, Advice: true})

func check(p *rule.Pass) {
	p.EachRetry(func(c *model.Call, l model.Layer) {
		wait := l.Repeat.Wait
		if wait == nil || isInnerWait(c, l) {
			return
		}
		fault := p.OfPolicy(l.Policy, c).With(cure(p, l))
		if l.Form <= model.Recursion && p.Owns(l.At) {
			fault.At = rule.Meeting(wait.At, wait.Within)
		}
		switch {
		case wait.Deaf && l.HasContext:
			p.Report(fault, "%s waits between attempts of %s without its context, so a cancelled caller sits out every wait; wait on the context too", rule.Name(l.Policy), rule.Effect(c))
		case wait.AfterLast && !isTriedAfter(p, c, l):
			p.Report(fault, "%s also sleeps after the last attempt of %s, which only delays the error; wait only before a repeat", rule.Name(l.Policy), rule.Effect(c))
		}
	})
}

// isInnerWait reports whether the wait that a retry sees is that of a retry inside it.
func isInnerWait(c *model.Call, outer model.Layer) bool {
	return slices.ContainsFunc(c.Retries(), func(l model.Layer) bool {
		return l.Start > outer.Start && l.Repeat.Wait != nil && l.Repeat.Wait.At.Site() == outer.Repeat.Wait.At.Site()
	})
}

// isTriedAfter reports whether a loop's function makes the last attempt itself, once the loop has ended.
func isTriedAfter(p *rule.Pass, c *model.Call, loop model.Layer) bool {
	return loop.Form == model.Loop && slices.ContainsFunc(p.Calls, func(last *model.Call) bool {
		if last.Effect != c.Effect || !last.At.IsIn(loop.At.Frame) {
			return false
		}
		call := last.At.Chain()[loop.At.Depth]
		return call.Index > loop.At.Index && !call.Func.IsInLoop(call.Index)
	})
}

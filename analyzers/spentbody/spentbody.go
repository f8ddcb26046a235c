// Package spentbody reports a retry that sends or reads a body that an earlier attempt has used up.
package spentbody

import (
	_ "embed"
	"slices"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/model"
)

//go:embed doc.md
var doc string

// Rule is the spentbody rule.
var Rule = rule.New(doc, rule.Rule{Check: check})

func check(p *rule.Pass) {
	for _, c := range p.Calls {
		for _, l := range slices.Backward(c.Retries()) {
			spent := l.Repeat.Spent
			// A hand-written transport is judged by itself, and not again in each client that has it.
			if spent == nil || c.Probe && l.Form <= model.Recursion || l.Repeat.After&^l.Repeat.Unsure&^catalog.Of(catalog.Refused, catalog.Other) == 0 {
				continue
			}
			if l.Form <= model.Recursion && !p.Owns(l.At) && (rule.Takes(l.At.Func, catalog.Reader) || spent.Any && p.IsSelfEvident(l.Policy)) {
				continue // it spends any body, and its own package says so
			}
			fault := rule.OfCall(l.Policy, c).With(cure(p, c, l))
			fault.At, fault.Evidence = rule.Meeting(spent.At, l.At.Frame), append(rule.Through(l.Policy, c), spent.Made)
			if l.Form == model.Wrapper && spent.Made != nil {
				fault.At = rule.Meeting(spent.At, l.At.Frame, spent.Made.Frame, c.Chooser)
			} else if l.Form == model.Wrapper && c.Chooser != nil {
				fault = fault.Resting(c.Chooser.At(0))
			}
			switch {
			case l.Form == model.Wrapper:
				p.Report(fault, "%s %s with a reader that the first attempt uses up, so a repeat sends an empty body; give the client bytes, or switch its retry off for this request", rule.Effect(c), rule.Tried(l))
			case spent.At != c.Sent:
				p.Report(fault, "%s %s, and each attempt reads on from the same stream, so a repeat loses what the failed attempt read; read once before the retry, or seek back", rule.Effect(c), rule.Tried(l))
			case spent.Request:
				p.Report(fault, "%s %s with the same request, whose body the first attempt uses up, so a repeat can fail or go out empty; build the request in each attempt, or reset Body from GetBody", rule.Effect(c), rule.Tried(l))
			default:
				p.Report(fault, "%s %s with a reader that the first attempt uses up, so a repeat sends an empty body; make a new reader in each attempt, or seek back", rule.Effect(c), rule.Tried(l))
			}
			break
		}
	}
	for _, c := range p.Calls {
		if c.Spent != nil && !c.Probe {
			checkSecondTry(p, c)
		}
	}
}

func checkSecondTry(p *rule.Pass, c *model.Call) {
	at := rule.Meeting(c.At, c.Spent.By.At.Frame)
	if !p.Owns(at) && (at.Func.Dependency || rule.Takes(at.Func, catalog.Reader) || rule.Takes(at.Func, catalog.HTTPRequest)) {
		return // it spends any body, and its own package says so
	}
	p.Report(rule.Fault{At: at, Evidence: []*model.Place{c.Spent.Made}, Call: c},
		"%s is sent a second time with the body that the first has used up, so it can fail or go out empty; build the request again, or reset Body from GetBody", rule.Effect(c))
}

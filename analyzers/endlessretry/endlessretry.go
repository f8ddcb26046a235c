// Package endlessretry reports a retry that has no cap, no time limit and no way to be cancelled.
package endlessretry

import (
	_ "embed"
	"slices"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/safety"
	"github.com/resilvet/resilvet/passes/model"
)

//go:embed doc.md
var doc string

// Rule is the endlessretry rule.
var Rule = rule.New(doc, rule.Rule{Check: check})

func check(p *rule.Pass) {
	p.EachRetry(func(c *model.Call, l model.Layer) {
		r := l.Repeat
		endless := r.Endless &^ r.Unsure &^ catalog.Of(catalog.Conflict, catalog.Other)
		// A code in the body that is merely waited out may mean "not ready yet".
		endless &^= r.Conditional &^ r.Renewed &^ r.Unwaited
		if sure := endless & r.Sure(); sure != 0 {
			endless = sure
		} else if endless.Has(catalog.Declined) {
			endless = catalog.Of(catalog.Declined)
		}
		switch {
		case endless == 0, rule.Reconnects(c, l), endsWithBreaker(c, l), pollsForHealth(c, l):
		case r.CapMissed:
			p.Report(p.OfPolicy(l.Policy, c).With(cure(p, c, l)), "%s repeats %s for ever after %s, which does not count towards its cap; count every attempt",
				rule.Name(l.Policy), rule.Effect(c), rule.After(c, endless))
		default:
			p.Report(p.OfPolicy(l.Policy, c).Resting(l.Counted).With(cure(p, c, l)), "%s repeats %s for ever after %s: it has no cap, no time limit and no context that ends it; limit the attempts",
				rule.Name(l.Policy), rule.Effect(c), rule.After(c, endless))
		}
	})
}

// endsWithBreaker reports whether a retry gives up when the breaker inside it opens.
func endsWithBreaker(c *model.Call, l model.Layer) bool {
	return !l.Repeat.After.Has(catalog.Rejected) && slices.ContainsFunc(c.Stack, func(inner model.Layer) bool {
		return inner.Kind == catalog.Circuit && inner.Form != model.Gate && inner.Start > l.Start
	})
}

// pollsForHealth reports whether a function that is named for it asks a server, with pauses, until that is up. It waits for a state.
func pollsForHealth(c *model.Call, l model.Layer) bool {
	return c.Protocol == catalog.HTTP && c.Safety == model.Read && l.Form == model.Loop && l.Repeat.Unwaited == 0 && !l.Repeat.CapMissed &&
		(safety.AwaitsReadiness(l.At.Func.Decl()) && safety.AwaitsReadiness(c.Effect) || catalog.Matches(catalog.Awaiting, l.At.Func.Decl()))
}

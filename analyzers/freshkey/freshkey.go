// Package freshkey reports an idempotency key that is made anew for each attempt.
package freshkey

import (
	_ "embed"
	"slices"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
)

//go:embed doc.md
var doc string

// Rule is the freshkey rule.
var Rule = rule.New(doc, rule.Rule{Check: check})

func check(p *rule.Pass) {
	for _, c := range p.Calls {
		for _, l := range slices.Backward(c.Retries()) {
			key := l.Repeat.FreshKey
			// A stable key beside it may be the one that the server goes by.
			other := l.Repeat.Key
			covered := key != nil && other != nil && other.Strength >= catalog.Precondition && other.Name != key.Name
			if key == nil || covered || !l.Chosen || c.Safety == model.Read || c.Safety == model.Safe && key.SDK != "" || !rule.Resends(c, l) {
				continue
			}
			if key.SDK != "" {
				p.Report(rule.OfCall(l.Policy, c).With(cure(p, c, l)), "%s %s, and %s makes a new %s each time because none is set, so a repeat is taken for a new request; set one key before the retry",
					c.Effect, rule.Tried(l), key.SDK, rule.KeyName(key))
			} else {
				p.Report(rule.OfCall(l.Policy, c).With(cure(p, c, l)), "%s %s with its %s made anew each time from %s, so a repeat is taken for a new request; make the key once, before the retry",
					c.Effect, rule.Tried(l), rule.KeyName(key), source(key))
			}
			break
		}
	}
}

func source(key *model.Key) string {
	switch {
	case key.Has(flow.Random):
		return "a generator"
	case key.Has(flow.Clock):
		return "the clock"
	}
	return "the attempt's number"
}

// Package nobackoff reports a retry that starts again with no wait, or whose backoff is reset every round.
package nobackoff

import (
	_ "embed"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/model"
)

//go:embed doc.md
var doc string

// Rule is the nobackoff rule.
var Rule = rule.New(doc, rule.Rule{Check: check, Yields: []string{"endlessretry"}})

// These failures say nothing of load, or are not known to.
var exempt = catalog.Of(catalog.Conflict, catalog.Declined, catalog.Other) | catalog.Rejections

func check(p *rule.Pass) {
	p.EachRetry(func(c *model.Call, l model.Layer) {
		r := l.Repeat
		// An attempt that timed out has waited already, and an SDK may sit out a 429 by itself.
		waited := catalog.Of(catalog.Timeout)
		if c.Sent.Func.Dependency {
			waited |= catalog.Of(catalog.Status429)
		}
		switch hasty := r.Unwaited & r.Sure() &^ r.Renewed &^ exempt &^ waited; {
		case hasty != 0:
			p.Report(p.OfPolicy(l.Policy, c).With(cure(p, c, l)), "%s %s with no wait after %s, so the attempts land in the same outage; wait between them, with backoff and jitter",
				rule.Effect(c), rule.Tried(l), rule.After(c, hasty))
		case r.Wait != nil && r.Wait.Restarted:
			p.Report(p.OfPolicy(l.Policy, c).With(cureRestart(p, c, l)), "%s %s with a backoff that starts again in every round, so the wait never grows; keep the backoff outside the loop",
				rule.Effect(c), rule.Tried(l))
		}
	})
}

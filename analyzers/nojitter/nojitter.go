// Package nojitter reports a retry that waits a fixed or purely exponential time.
package nojitter

import (
	_ "embed"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/passes/model"
)

//go:embed doc.md
var doc string

// Rule is the nojitter rule.
var Rule = rule.New(doc, rule.Rule{Check: check, Advice: true})

func check(p *rule.Pass) {
	p.EachRetry(func(c *model.Call, l model.Layer) {
		if wait := l.Repeat.Wait; wait != nil && wait.Fixed {
			first := ""
			if wait.First > 0 {
				first = ", the first of " + rule.Duration(float64(wait.First))
			}
			p.Report(p.OfPolicy(l.Policy, c).Resting(p.OptionsGiven(l.Built)).With(cure(p, l)), "%s %s with waits that have no random part%s, so clients that fail together come back together; add jitter", rule.Effect(c), rule.Tried(l), first)
		}
	})
}

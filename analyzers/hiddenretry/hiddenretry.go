// Package hiddenretry reports a write that is not idempotent and goes through a client whose default retries repeat it.
package hiddenretry

import (
	_ "embed"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/catalog"
)

//go:embed doc.md
var doc string

// Rule is the hiddenretry rule.
var Rule = rule.New(doc, rule.Rule{Check: check, Advice: true})

func check(p *rule.Pass) {
	for _, c := range p.Calls {
		for _, l := range c.Retries() {
			if !l.Chosen && !l.Configured && p.Duplicates(c, l) {
				p.Report(rule.OfCall(l.Policy, c).Resting(l.Counted), "%s %s, which is on by default, so it can take effect twice after %s; switch the client's retries off, or make the write idempotent",
					c.Effect, rule.Tried(l), rule.After(c, l.Repeat.Sure()&catalog.Unknown|catalog.Of(catalog.Reset)))
			}
		}
	}
}

// Package lostdeadline reports a deadline that exists but that the work does not get.
package lostdeadline

import (
	_ "embed"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/model"
)

//go:embed doc.md
var doc string

// Rule is the lostdeadline rule.
var Rule = rule.New(doc, rule.Rule{Check: check})

func check(p *rule.Pass) {
	for _, at := range p.Dropped {
		p.Report(rule.Fault{At: at, Fix: cureDropped(p)}, "the result of %s is dropped, so its context and deadline reach nothing; use the value that it returns", at.Instr().Key)
	}
	for _, c := range p.Calls {
		loss := c.Lost
		if loss == nil || c.Lingers || isQuick(c) {
			continue
		}
		fault := rule.Fault{At: loss.At, Evidence: []*model.Place{loss.Set}, Call: c, Fix: cure(p, c)}
		switch loss.Kind {
		case model.Replaced:
			fault.Remote = rule.Cause{loss.At.Site()}
			fault = fault.Resting(rule.Between(loss.Set, loss.At)...)
			p.Report(fault, "%s gets %s%s although %s is in scope, so it runs on after that has ended; pass it on, or use context.WithoutCancel to detach on purpose",
				work(c), loss.With, p.Elsewhere(loss.At), loss.Of)
		case model.Ignored:
			fault.At, fault.Evidence = rule.Meeting(c.Sent, loss.At.Frame), append(fault.Evidence, loss.At)
			p.Report(fault, "%s does not get the context of the %s timeout around it, so the timeout cannot interrupt it; pass the context that the attempt is given", work(c), loss.Of)
		case model.Abandoned:
			fault = fault.Resting(c.Sent)
			p.Report(fault, "the select gives up on %s but %s runs on in its goroutine; give the call a context that ends with the wait", loss.Of, work(c))
		}
	}
}

// work names the call that the project makes. The first request of an SDK may be only a handshake.
func work(c *model.Call) string {
	if written := c.Sent.InProject().Instr().Key; c.Sent.Func.Dependency && c.Chooser.Func.Dependency && written != "" {
		return written
	}
	return rule.Effect(c)
}

// isQuick reports whether a call is a cache's command, which its client ends within seconds, in a request that shows no deadline.
func isQuick(c *model.Call) bool {
	return c.Lost.Kind == model.Replaced && c.Lost.Set == nil && c.Protocol == catalog.Store && c.Bound == model.Bounded
}

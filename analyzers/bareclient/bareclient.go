// Package bareclient reports an HTTP client that is built with no timeout.
package bareclient

import (
	_ "embed"
	"slices"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/safety"
	"github.com/resilvet/resilvet/passes/model"
)

//go:embed doc.md
var doc string

// Rule is the bareclient rule.
var Rule = rule.New(doc, rule.Rule{Check: check, Yields: []string{"notimeout"}})

func check(p *rule.Pass) {
	if p.IsRunByHand() {
		return // whoever runs it can interrupt it
	}
	uses := map[*model.Client][]*model.Call{}
	for _, c := range p.Calls {
		if !c.Probe {
			uses[c.Client] = append(uses[c.Client], c)
		}
	}
	for _, client := range p.Clients {
		if !client.Bare {
			continue
		}
		fault := rule.Fault{At: client.Built, Cause: rule.Cause{client.Built.Site()}, Fix: cure(p, client)}
		switch i := slices.IndexFunc(uses[client], isOpenEnded); {
		case i >= 0:
			fault.Call = uses[client][i]
			p.Report(fault, "%s has no timeout, so %s in %s is bounded only if its caller sets a deadline; set a timeout on the client",
				client.Name, rule.Effect(fault.Call), fault.Call.Sent.Func.Name())
		case len(uses[client]) == 0 && !client.Handed && !client.Unread && !safety.Lingers(client.Built.Func.Decl()):
			p.Report(fault, "%s has no timeout, so its calls are bounded only if their callers set a deadline; set a timeout on the client", client.Name)
		}
	}
}

func isOpenEnded(c *model.Call) bool {
	return c.Bound == model.Unbounded && c.Deadline.Bound != model.Bounded && !c.Lingers
}

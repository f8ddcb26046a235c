// Package bareclient reports an HTTP client that is built with no timeout.
package bareclient

import (
	_ "embed"
	"slices"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/safety"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

//go:embed doc.md
var doc string

// Rule is the bareclient rule.
var Rule = rule.New(doc, rule.Rule{Check: check, Yields: []string{"notimeout"}})

func check(p *rule.Pass) {
	if p.IsRunByHand() {
		return // whoever runs it can interrupt it
	}
	supposed := supposedCalls(p)
	calls := slices.DeleteFunc(slices.Clone(p.Calls), func(c *model.Call) bool { return c.Client == nil || c.Probe || supposed[c] })
	uses, streams := map[*model.Client][]*model.Call{}, map[*model.Client]bool{}
	for _, c := range calls {
		uses[c.Client], streams[c.Client] = append(uses[c.Client], c), streams[c.Client] || follows(c)
	}
	isOpenEnded := func(c *model.Call) bool {
		return c.Bound == model.Unbounded && c.Deadline.Bound != model.Bounded && !c.Lingers && !p.IsLocalTrial(c)
	}
	for _, client := range p.Clients {
		if !client.Bare || streams[client] {
			continue
		}
		fault := rule.Fault{At: client.Built, Cause: rule.Cause{client.Built.Site()}, Fix: cure(p, client)}
		switch i := slices.IndexFunc(uses[client], isOpenEnded); {
		case i >= 0:
			reportUse(p, fault, uses[client][i])
		case len(uses[client]) == 0 && !client.Handed && !client.Unread && !isPooled(client) && !safety.Lingers(client.Built.Func.Decl()):
			p.Report(fault, "%s has no timeout, so its calls are bounded only if their callers set a deadline; set a timeout on the client", client.Name)
		}
	}
	reported := map[string]bool{}
	for _, c := range calls {
		client := c.Client
		if !client.HTTP || !isOpenEnded(c) {
			continue
		}
		switch {
		case client.Zero && !reported[client.Name]:
			// A client that is left at its zero value is built nowhere, so its first use stands for it.
			reported[client.Name] = true
			reportUse(p, rule.Fault{At: c.Sent}, c)
		case c.Built != nil && !p.Owns(c.Built) && !c.Built.Func.Dependency && !streams[client]:
			// Another package's constructor leaves the timeout to its options, and this one gives none.
			if asked := p.OptionsGiven(c.Built); p.Owns(asked) {
				reportUse(p, rule.Fault{At: asked, Cause: rule.Cause{c.Built.Site()}}, c)
			}
		}
	}
}

func reportUse(p *rule.Pass, fault rule.Fault, c *model.Call) {
	fault.Call = c
	p.Report(fault, "%s has no timeout, so %s in %s is bounded only if its caller sets a deadline; set a timeout on the client",
		c.Client.Name, rule.Effect(c), c.Sent.Func.Name())
}

// follows reports whether a call reads a stream, which a timeout on its client would cut off. A write
// is taken to linger on less evidence, such as being named Subscribe.
func follows(c *model.Call) bool { return c.Lingers && c.Safety <= model.Read }

// supposedCalls returns the calls of a program that are reached from a method which
// merely counts as called, while the program shows who calls it. No importer can.
func supposedCalls(p *rule.Pass) map[*model.Call]bool {
	if !p.IsProgram() {
		return nil
	}
	callers := map[*model.Client]*rule.Callers{}
	for _, c := range p.Calls {
		if callers[c.Client] == nil {
			callers[c.Client] = new(rule.Callers)
		}
		callers[c.Client].Add(c.Sent)
	}
	supposed := map[*model.Call]bool{}
	for _, c := range p.Calls {
		supposed[c] = c.Sent.Chain()[0].Func.Sig.Recv != "" && callers[c.Client].Show(c.Sent)
	}
	return supposed
}

// isPooled reports whether a client is made for a pool, whose users set it up.
func isPooled(client *model.Client) bool {
	results := client.Built.Func.Sig.Results
	return len(results) == 1 && results[0].Kind == sketch.KindInterface && results[0].Name == ""
}

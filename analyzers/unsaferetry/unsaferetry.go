// Package unsaferetry reports a retry that can repeat a write that is not idempotent and has no idempotency key.
package unsaferetry

import (
	"cmp"
	_ "embed"
	"slices"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/model"
)

//go:embed doc.md
var doc string

// Rule is the unsaferetry rule.
var Rule = rule.New(doc, rule.Rule{Check: check, Yields: []string{"freshkey"}})

func check(p *rule.Pass) {
	for _, c := range p.Calls {
		l, found := culprit(p, c)
		if !found {
			continue
		}
		after := "when " + rule.Effect(cmp.Or(l.Repeat.Later, c)) + " fails after it"
		if unknown := l.Repeat.Sure() & catalog.Unknown; unknown != 0 && c.Transaction == 0 {
			after = "after " + rule.After(c, unknown)
		}
		fault := rule.OfCall(l.Policy, c)
		// A helper that repeats any transaction whose commit has failed has one fault, whatever the statements.
		if c.Transaction > 0 && l.Repeat.Later != nil && l.Form <= model.Recursion && fault.At.Func.Decl() != l.At.Func.Decl() {
			fault.Remote, fault.Once = rule.Cause{l.At.Site()}, true
		}
		p.Report(fault.With(cure(p, c, l)), "%s %s with no idempotency key, so it can take effect twice %s; %s", c.Effect, rule.Tried(l), after, remedy(p, c, l))
	}
}

// culprit returns the retry to mend first: the innermost one that this package
// has set up, or else the innermost of all.
func culprit(p *rule.Pass, c *model.Call) (innermost model.Layer, found bool) {
	for _, l := range slices.Backward(c.Retries()) {
		switch {
		case !isUnsafe(p, c, l):
		case p.Owns(rule.Origin(l.Policy)):
			return l, true
		case !found:
			innermost, found = l, true
		}
	}
	return innermost, found
}

// isUnsafe reports whether a retry is chosen, and can make a call take effect twice.
func isUnsafe(p *rule.Pass, c *model.Call, l model.Layer) bool {
	return l.Chosen && p.Duplicates(c, l)
}

func remedy(p *rule.Pass, c *model.Call, l model.Layer) string {
	switch {
	case c.Transaction > 0:
		return "retry only the conflicts that roll the transaction back, or give the row an id before the retry"
	case l.Repeat.Sure()&catalog.Unknown == 0:
		return "move it out of the attempt, or make it idempotent"
	case l.Repeat.Key != nil && p.Config.StrictKeys:
		return "list its host under keyed-hosts if that honours the key, or retry only refusals"
	case c.Protocol.Stores():
		return "make the write conditional or give it an id before the retry, or retry only failures that prove it did not happen"
	case c.Protocol == catalog.Mail || c.Protocol == catalog.Broker:
		return "retry only failures that prove it was not sent, or have the receiver deduplicate on an id made before the retry"
	}
	return "make one key before the retry and send it with every attempt, or retry only refusals"
}

// Package keyscope reports one idempotency key that serves different operations.
package keyscope

import (
	"cmp"
	_ "embed"
	"strconv"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
)

//go:embed doc.md
var doc string

// Rule is the keyscope rule.
var Rule = rule.New(doc, rule.Rule{Check: check})

func check(p *rule.Pass) {
	renewing := renewingCallers(p)
	for _, c := range p.Calls {
		key := c.Key
		if key == nil || key.Strength != catalog.SureKey || c.Safety == model.Read || c.Declared > 0 || mayVary(c) && key.Other == nil {
			continue
		}
		if refersToObject(c) || isSpelling(key) {
			continue
		}
		const consequence = "so the server drops all but the first"
		fault := rule.Fault{At: rule.Meeting(c.Sent, key.From, c.Chooser), Evidence: []*model.Place{c.Sent}, Call: c}
		if key.Has(flow.Homemade) {
			fault = fault.Resting(p.Nearest(c.Sent))
		}
		fixed := !key.Has(flow.Input|flow.Answer|flow.Clock|flow.Hidden|flow.Volatile) && key.Born == 0 && key.Moved == 0
		switch what := rule.Effect(c) + " has the " + rule.KeyName(key); {
		case fixed && key.Has(flow.Random):
			if isGivenItsPayload(c) && !renewing.Show(c.Sent) && !isOperation(c) || c.Batch != nil {
				p.Report(fault, "%s, which is made once and shared by every call, %s; make a key for each operation", what, consequence)
			}
		case fixed && key.Has(flow.Date) && c.Payload.Has(flow.Input):
			p.Report(fault, "%s, which changes only with the date, %s of each day; add what identifies the operation", what, consequence)
		case fixed && p.IsExample(): // a placeholder, for whoever copies it to replace
		case fixed && c.Payload.Has(flow.Input):
			p.Report(fault, "%s, which is %s for every call, %s; derive it from the operation", what, cmp.Or(quoted(key.Constant), "the same"), consequence)
		case isColumn(c):
		case c.Batch != nil && !mayVary(c) && (key.Changed() < c.Batch.Start || key.Kept == c.Batch.Start):
			p.Report(rule.OfCall(c.Batch, c).With(cure(p, c)), "%s, which stays the same for every item of %s, %s; make the key inside the loop, or add the item to it", what, rule.Name(c.Batch), consequence)
		case servesEveryRequest(c):
			p.Report(fault, "%s, which is made outside the handler and shared by every request, %s; make a key for each operation", what, consequence)
		case key.Other != nil:
			fault.At = rule.Meeting(c.Sent, key.Other.Sent.Frame)
			p.Report(fault, "%s, which %s was sent with before it, so the server takes it for a repeat; give each operation its own key", what, rule.Effect(key.Other))
		}
	}
}

// isGivenItsPayload reports whether what a call sends comes with each use, as an argument or in a request.
// A method that answers a request may well send what its receiver was built with.
func isGivenItsPayload(c *model.Call) bool {
	root := c.Sent.Chain()[0].Func
	isMethod := root.Sig.Recv != "" && !root.IsLiteral() && model.IsHandler(root)
	return c.Payload.Has(flow.Argument) || c.Payload.Has(flow.Input) && c.Sent.IsInHandler() && !isMethod
}

// renewingCallers returns the callers that use a method on a value that they have built, with a new key, for that use.
func renewingCallers(p *rule.Pass) (callers rule.Callers) {
	for _, c := range p.Calls {
		if c.Key != nil && c.Key.Born > 0 {
			callers.Add(c.Sent)
		}
	}
	return callers
}

// isOperation reports whether a call is made by a method of a type that is named for one operation, and so is built for each.
func isOperation(c *model.Call) bool {
	words := catalog.Words(c.Sent.Chain()[0].Func.Sig.Recv)
	return len(words) > 0 && catalog.Operations.Has(words[len(words)-1])
}

// isColumn reports whether a key is only stored by a plain insert, as it is in each of the rows of one operation.
func isColumn(c *model.Call) bool {
	return c.Safety != model.Safe && c.Protocol.Stores()
}

// servesEveryRequest reports whether a handler sends a key that was generated when it was set up.
func servesEveryRequest(c *model.Call) bool {
	made := c.Key.Made
	return made != nil && c.Key.Bits&^flow.Shared == flow.Random && c.Sent.IsInHandler() && !made.IsInHandler()
}

// mayVary reports whether a call's key comes from code that is out of sight,
// and was not there before the loop that makes the call.
func mayVary(c *model.Call) bool {
	key := c.Key
	since := key.Since
	if !key.Has(flow.Hidden) {
		since = cmp.Or(since, key.Born)
	}
	if key.Has(flow.Hidden) && key.Has(flow.Shared) {
		return true // such code has seen it among much other state, and may not have passed it on
	}
	return key.Has(flow.Hidden|flow.Volatile) && (c.Batch == nil || since == 0 || since >= c.Batch.Start)
}

// refersToObject reports whether a call's key may only say which order or
// message is meant: the call creates nothing, or was given an id that exists.
func refersToObject(c *model.Call) bool {
	isGiven := c.Key.Has(flow.Input|flow.Answer) && c.Key.Born == 0
	return catalog.NamesObject(c.Key.Name) && (c.Safety == model.Safe || isGiven)
}

// isSpelling reports whether a key's value is only its name in another spelling, as in a table of fields and their columns.
func isSpelling(key *model.Key) bool {
	return key.Name != "" && catalog.Fold(key.Constant) == catalog.Fold(key.Name)
}

func quoted(s string) string {
	if s == "" {
		return ""
	}
	return strconv.Quote(s)
}

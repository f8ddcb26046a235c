// Package notimeout reports an outbound call that can wait for ever.
package notimeout

import (
	"cmp"
	_ "embed"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

//go:embed doc.md
var doc string

// Rule is the notimeout rule.
var Rule = rule.New(doc, rule.Rule{Check: check})

func check(p *rule.Pass) {
	if p.IsRunByHand() {
		return // whoever runs it can interrupt it
	}
	for _, c := range p.Calls {
		if c.Bound != model.Unbounded || c.Deadline.Bound != model.Unbounded || c.Lingers || c.Client == nil || isAnothers(p, c) || p.IsLocalTrial(c) {
			continue
		}
		fault := rule.Fault{At: c.Sent, Evidence: []*model.Place{c.Built, c.Deadline.From}, Call: c, Cause: rule.Cause{c.Client.Built.Site()}, Fix: cure(p, c)}
		if c.Built == nil && c.Deadline.From == nil && c.Chooser != nil && rule.Takes(c.Sent.Func, catalog.HTTPRequest) {
			fault = fault.Resting(c.Chooser.At(0)) // whoever builds the request leaves its context out
		}
		fault.Remote = rule.Cause{culprit(p, c).Site()}
		context := "it takes no context"
		if c.Deadline.Origin != "" {
			context = c.Deadline.Origin + " has no deadline"
		}
		switch built := c.Client.Built; {
		case c.Built == c.Sent:
			p.Report(fault, "%s can wait for ever: it has no timeout and takes no context; dial with a timeout and set a deadline on the connection", rule.Effect(c))
		case p.Owns(built) && p.Nearest(built) == built:
			fault.At, fault.Evidence = built, []*model.Place{c.Sent}
			p.Report(fault, "%s has no timeout, and %s in %s can wait for ever because %s; %s", c.Client.Name, rule.Effect(c), cmp.Or(p.Nearest(c.Sent), c.Sent).Func.Name(), context, remedy(c))
		case runsService(p, c):
			fault.Remote, fault.Fix = rule.Cause{c.Built.Site(), c.Deadline.From.Site()}, nil
			p.Report(fault, "%s%s can wait for ever: %s has no timeout and the context that its service runs under has no deadline; give the client a timeout, or each call a deadline of its own",
				rule.Effect(c), farEnd(p, c), client(c.Client))
		case isOrdered(p, c):
			fault.At, fault.Fix = p.Nearest(c.Built), nil
			advice := remedy(c)
			if c.Client.HTTP {
				advice = "give it an HTTP client with a timeout, or pass a context with a deadline"
			}
			p.Report(fault, "%s makes a client with no timeout, and %s in %s can wait for ever because %s; %s",
				fault.At.Instr().Key, rule.Effect(c), cmp.Or(p.Nearest(c.Sent), c.Sent).Func.Name(), context, advice)
		default:
			p.Report(fault, "%s%s can wait for ever: %s has no timeout and %s; %s", rule.Effect(c), farEnd(p, c), client(c.Client), context, remedy(c))
		}
	}
}

// culprit returns the project's own call. If this package gives that neither its
// client nor its context, it returns the client, which is all that can be mended.
func culprit(p *rule.Pass, c *model.Call) *model.Place {
	if c.Built != nil && !p.Owns(c.Built) && !c.Built.Func.Dependency && !p.Owns(c.Deadline.From) {
		return c.Built
	}
	return c.Sent.InProject()
}

// isAnothers reports whether another package has both the client and the context, and so has had the finding.
func isAnothers(p *rule.Pass, c *model.Call) bool {
	from := c.Deadline.From
	if isSDKsOwn(c) {
		return true
	}
	// The context is made on the way to the call, or by the package that makes the call.
	isTheirs := from == nil || !p.Owns(from) && !from.Func.Dependency && (p.Nearest(from) == p.Nearest(c.Sent) || from.Func.Package == c.Sent.InProject().Func.Package)
	return isTheirs && p.IsKeptElsewhere(c.Built, c.Sent)
}

// isSDKsOwn reports whether one call of a dependency brings both the client and the context, so that its user can mend neither.
func isSDKsOwn(c *model.Call) bool {
	entered := func(at *model.Place) *sketch.Func { return at.Via(at.InProject().Depth + 1).Func }
	isInside := func(at *model.Place) bool { return at != nil && at.Func.Dependency && entered(at) == entered(c.Sent) }
	// It may be given another HTTP client, but not a context for statements of its own.
	isOwnStatement := c.Protocol == catalog.SQL && c.Deadline.From == nil && c.Built != nil && c.Built.Func.Dependency && c.Chooser.Func.Dependency
	return isInside(c.Built) && isInside(c.Deadline.From) || isOwnStatement
}

// runsService reports whether a call lies in a service of another package, which this one
// starts with a context that it cancels at the end. A deadline on that would stop the service.
func runsService(p *rule.Pass, c *model.Call) bool {
	line := p.Nearest(c.Sent)
	if line == nil || p.Owns(c.Sent) || !c.Deadline.Cancellable || !p.Owns(c.Deadline.From) {
		return false
	}
	service := c.Sent.Chain()[line.Depth+1].Func
	return !service.Dependency && catalog.Lifelong.Starts(service.Sig.Name)
}

// isOrdered reports whether another package has built the client for this one,
// and that is the place to mend it: an SDK's constructor has, or the client is
// a connection that this package only hands on.
func isOrdered(p *rule.Pass, c *model.Call) bool {
	if c.Built == nil || p.Nearest(c.Built) == nil || p.Nearest(c.Built) == p.Nearest(c.Sent) {
		return false
	}
	return c.Built.Func.Dependency || !c.Client.HTTP && !p.Owns(c.Sent) && !p.Owns(c.Deadline.From)
}

// farEnd says where a call is written, if that is not on the line of the finding or just behind it.
func farEnd(p *rule.Pass, c *model.Call) string {
	written, line := rule.Meeting(c.Sent, c.Chooser).InProject(), p.Nearest(c.Sent)
	if line == nil || written.Depth <= line.Depth+1 {
		return ""
	}
	return " in " + rule.FuncName(written)
}

func client(c *model.Client) string {
	if c.Built == nil {
		return c.Name
	}
	return "its client, built in " + rule.FuncName(c.Built) + ","
}

func remedy(c *model.Call) string {
	switch {
	case c.Protocol == catalog.Socket:
		return "call SetDeadline on it, since a dial's timeout ends with the connect"
	case !c.Client.HTTP && c.Deadline.Origin == "" && c.Protocol == catalog.SQL:
		return "use the Context form of the call, with a deadline"
	case !c.Client.HTTP && c.Deadline.Origin == "" && c.Protocol == catalog.API:
		return "give it an HTTP client with a timeout, or give the call a context with a deadline"
	case !c.Client.HTTP:
		return "pass a context with a deadline"
	case c.Client.Built == nil:
		return "use a client with a Timeout, or a context with a deadline"
	}
	return "set a timeout on the client, or pass a context with a deadline"
}

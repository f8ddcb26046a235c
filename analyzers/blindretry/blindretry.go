// Package blindretry reports a retry that repeats a failure that cannot heal.
package blindretry

import (
	_ "embed"
	"math/bits"
	"strings"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/model"
)

//go:embed doc.md
var doc string

// Rule is the blindretry rule.
var Rule = rule.New(doc, rule.Rule{Check: check})

func check(p *rule.Pass) {
	p.EachRetry(func(c *model.Call, l model.Layer) {
		r := l.Repeat
		futile := r.Sure() & catalog.Permanent &^ r.Renewed
		// An SDK hides the status, and a gRPC stream is opened before the server has given one.
		visible := (c.Protocol == catalog.HTTP || c.Protocol == catalog.GRPC && !c.Lingers) && (!c.Sent.Func.Dependency || r.ReadsStatus) || namesBadRequest(c, r)
		// An interceptor, which the model seldom sees, is what renews a gRPC credential.
		if rule.AwaitsReadiness(c, l) || c.Protocol == catalog.GRPC && futile == catalog.Of(catalog.Status401) {
			futile = 0
		}
		switch {
		case rule.AwaitsWrite(p.Calls, c, l), rule.FailsOver(c, l), rule.Reconnects(c, l), rule.Persists(c, l), futile != 0 && rule.IsErrand(p.Calls, c, l):
		case visible && futile != 0 && r.ForeignMark != "":
			p.Report(p.OfPolicy(l.Policy, c), "%s %s even after %s, because the failure is marked permanent by %s, whose mark this retry does not know; use the retry's own",
				rule.Effect(c), rule.Tried(l), list(c, futile), r.ForeignMark)
		case visible && futile&^catalog.Of(catalog.Status404) != 0: // a 404 that is named alone waits for a write to show
			p.Report(p.OfPolicy(l.Policy, c).With(cure(p, c, l)), "%s %s even after %s, which the same request will get again; retry only %s",
				rule.Effect(c), rule.Tried(l), list(c, futile), transient[c.Protocol])
		default:
			checkRejection(p, c, l)
		}
	})
	// A breaker shows that a call is an effect, even where none is in sight.
	for _, c := range p.Calls {
		if c.Seen() {
			continue
		}
		for _, l := range c.Retries() {
			if l.Chosen && l.Kind == catalog.Retries {
				checkRejection(p, c, l)
			}
		}
	}
}

// namesBadRequest reports whether a retry reads the status out of an SDK's error, and lists a faulty request among the few that it repeats.
func namesBadRequest(c *model.Call, r *model.Repeat) bool {
	listsRepeats := !r.After.Has(catalog.Other) // and not the failures that end it
	return c.Protocol == catalog.API && listsRepeats && r.Sure()&catalog.Of(catalog.Status400, catalog.Status422) != 0 && bits.OnesCount32(uint32(r.After&catalog.Permanent)) <= 2
}

func checkRejection(p *rule.Pass, c *model.Call, l model.Layer) {
	if rejections := l.Repeat.Sure() & catalog.Rejections; rejections != 0 {
		p.Report(p.OfPolicy(l.Policy, c).With(cureRejected(p, c, l)), "%s %s even when its own %s rejects it, which spends the attempts on nothing; stop on that error",
			rule.Effect(c), rule.Tried(l), rejecter[rejections])
	}
}

var rejecter = map[catalog.Outcomes]string{
	catalog.Of(catalog.Rejected): "breaker",
	catalog.Of(catalog.Crowded):  "bulkhead",
	catalog.Rejections:           "breaker or bulkhead",
}

var transient = map[catalog.Protocol]string{
	catalog.HTTP: "network errors, 408, 429 and 5xx",
	catalog.API:  "network errors, 408, 429 and 5xx",
	catalog.GRPC: "Unavailable, ResourceExhausted and the like",
}

func list(c *model.Call, failures catalog.Outcomes) string {
	var names []string
	for o := range failures.All() {
		names = append(names, strings.TrimPrefix(c.Protocol.Describe(o), "a "))
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " or " + names[last]
	}
	return names[0]
}

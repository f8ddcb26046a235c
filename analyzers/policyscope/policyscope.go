// Package policyscope reports a breaker, bulkhead or rate limiter that is built for each call.
package policyscope

import (
	_ "embed"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/model"
)

//go:embed doc.md
var doc string

// Rule is the policyscope rule.
var Rule = rule.New(doc, rule.Rule{Check: check})

var consequences = map[catalog.Kind]string{
	catalog.Circuit:     "it never sees enough failures to open",
	catalog.Bulkhead:    "every call finds its slots free",
	catalog.RateLimiter: "every call finds it full and none is limited",
}

func check(p *rule.Pass) {
	// A program may show that a function which builds a policy is called once. No importer can call it again.
	var once rule.Callers
	for _, policy := range p.Guards {
		if !policy.PerCall && p.IsProgram() {
			once.Add(policy.At)
		}
	}
	for _, policy := range p.Guards {
		if policy.PerCall && !isProbe(policy) && !once.Show(policy.At) {
			p.Report(rule.Fault{At: rule.Meeting(policy.Built, policy.At.Frame), Evidence: []*model.Place{policy.At}, Fix: cure(p, policy)},
				"%s is built anew for each call and then dropped, so %s; build it once and share it", rule.Name(policy), consequences[policy.Kind])
		}
	}
}

// isProbe reports whether a policy came with a client that is built only to try out its settings.
func isProbe(policy *model.Policy) bool {
	builder := rule.Meeting(policy.Built, policy.At.Frame).Func
	_, name := catalog.Split(builder.Decl())
	return builder.Package != policy.Built.Func.Package && catalog.Probing.Starts(name)
}

// Package breakerconfig reports a circuit breaker that cannot do its job.
package breakerconfig

import (
	_ "embed"
	"go/token"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/passes/model"
)

//go:embed doc.md
var doc string

// Rule is the breakerconfig rule.
var Rule = rule.New(doc, rule.Rule{Check: check, Advice: true})

var flaws = map[model.Flaw]string{
	model.NeverTrips:      "can never open: its threshold is not reached even if every call fails; lower it",
	model.SeesNoFailure:   "can never open: no error counts as a failure; return the failure to it",
	model.SeesNo5xx:       "counts a 5xx as a success; return an error for it",
	model.SeesNoSlowCall:  "counts a call as healthy however long it takes; put a timeout inside the breaker",
	model.ForgetsSlowCall: "clears its counts more often than its calls time out, so it drops their failures; make its interval longer than the timeout",
	model.OneProbeReopens: "allows several probes but reopens on the first that fails; use one probe, or a breaker that judges them by a ratio",
	model.NoFallback:      "has no fallback, so its callers get an error for as long as it is open; turn the rejection into a default result",
}

func check(p *rule.Pass) {
	var callers rule.Callers
	for _, policy := range p.Guards {
		callers.Add(policy.At)
	}
	for _, policy := range p.Guards {
		if policy.Flaw == model.Sound || policy.Flaw == model.NoFallback && isHidden(p, policy) && callers.Show(policy.At) {
			continue // a caller in sight decides whether there is a fallback
		}
		fault := rule.Fault{At: policy.At, Evidence: []*model.Place{policy.Built}}
		if policy.Flaw == model.NeverTrips || policy.Flaw == model.OneProbeReopens {
			if fault = fault.Resting(p.OptionsGiven(policy.Built)); p.Owns(policy.Built) {
				fault.At = policy.Built
			}
		}
		if policy.Flaw == model.NoFallback && policy.At.Func.Sig.TakesFunc() {
			fault = fault.Resting(policy.At.Caller)
		}
		p.Report(fault, "%s %s", rule.Name(policy), flaws[policy.Flaw])
	}
}

// isHidden reports whether a breaker is reached from a method that no importer can name.
func isHidden(p *rule.Pass, policy *model.Policy) bool {
	receiver := policy.At.Chain()[0].Func.Sig.Recv
	return receiver != "" && (p.IsProgram() || !token.IsExported(receiver))
}

// Package retrystorm reports retries inside one another that multiply the same failure.
package retrystorm

import (
	_ "embed"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/model"
)

//go:embed doc.md
var doc string

// Rule is the retrystorm rule.
var Rule = rule.New(doc, rule.Rule{Check: check})

func check(p *rule.Pass) {
	for _, c := range p.Calls {
		retries := slices.DeleteFunc(c.Retries(), func(l model.Layer) bool { return l.Kind != catalog.Retries || mayBeOff(l) })
		if !c.Seen() || len(retries) < 2 || isOneWait(c, retries[0], retries[1]) || onlyPaces(retries) {
			continue
		}
		storm := worst(retries)
		if total := product(storm); len(storm) > 1 && (p.Config.MaxAttempts == 0 || total <= 0 || total > p.Config.MaxAttempts) {
			report(p, c, storm)
		}
	}
}

// mayBeOff reports whether a retry is a dependency's own loop whose count is out of sight, and may be one.
func mayBeOff(l model.Layer) bool {
	return !l.Chosen && l.Form <= model.Recursion && l.Repeat.Attempts == catalog.Unset
}

// isOneWait reports whether two retries only wait for a service to come up: one
// of them is an SDK's default, or polls for as long as it takes.
func isOneWait(c *model.Call, outer, inner model.Layer) bool {
	return (!inner.Chosen || outer.Repeat.Attempts == catalog.Unset) && rule.AwaitsReadiness(c, outer) ||
		inner.Repeat.Attempts == catalog.Unset && rule.AwaitsReadiness(c, inner)
}

// onlyPaces reports whether a retry with pauses, which goes on until it is told to stop, lies around
// nothing but an SDK's default. There is then no count to multiply.
func onlyPaces(retries []model.Layer) bool {
	outer := retries[0].Repeat
	return len(retries) == 2 && !retries[1].Chosen && outer.Patient && outer.Unwaited == 0
}

// worst returns the most retries that repeat one failure of an overloaded service.
func worst(retries []model.Layer) (most []model.Layer) {
	for failure := range catalog.Transient.All() {
		same := slices.DeleteFunc(slices.Clone(retries), func(l model.Layer) bool {
			// One more try after a remedy, such as a new login, is no layer of a storm.
			return !l.Repeat.Sure().Has(failure) || l.Repeat.Attempts == 2 && l.Repeat.Renewed.Has(failure)
		})
		// The places where one function calls itself are alternatives, not layers.
		same = slices.CompactFunc(same, func(a, b model.Layer) bool { return a.Start == b.Start })
		if len(same) > len(most) {
			most = same
		}
	}
	return most
}

// product returns the attempts of nested retries, or 0 if they are not all known.
func product(storm []model.Layer) int {
	total := 1
	for _, l := range storm {
		total = min(total*max(l.Repeat.Attempts, 0), math.MaxInt32)
	}
	return total
}

// askedIn returns the place that tells a retry from the others that use the same helper.
func askedIn(l model.Layer, storm []model.Layer) *model.Place {
	shared := func(other model.Layer) bool { return other.Policy != l.Policy && other.At.Site() == l.At.Site() }
	if l.At.Caller != nil && (l.Form != model.Callback || slices.ContainsFunc(storm, shared)) {
		return l.At.Caller
	}
	return l.At
}

func report(p *rule.Pass, c *model.Call, storm []model.Layer) {
	var names, counts []string
	for _, l := range storm {
		count := "n"
		if l.Repeat.Attempts > 0 {
			count = strconv.Itoa(l.Repeat.Attempts)
		}
		name := rule.Name(l.Policy)
		shared := func(other model.Layer) bool { return other.At.Frame != l.At.Frame && rule.Name(other.Policy) == name }
		if slices.ContainsFunc(storm, shared) {
			name = "the retry in " + askedIn(l, storm).Func.Name()
		} else if slices.Contains(names, name) {
			name = "the one inside it"
		}
		names, counts = append(names, name), append(counts, count)
	}
	sum := strings.Join(counts, " × ")
	if total := product(storm); total > 0 {
		sum += " = " + strconv.Itoa(total)
	}
	outer, inner := storm[0], storm[1]
	fault := rule.Fault{At: rule.Meeting(inner.At, outer.At.Frame), Evidence: append(rule.Through(outer.Policy, c), inner.Built), Call: c}
	if outer.Form == model.Wrapper {
		fault = p.OfPolicy(outer.Policy, c)
	}
	// One helper around one client has one fault, however many calls go through both.
	if inner.Built != nil && inner.Form == model.Wrapper || c.IsInClient(inner.Policy) {
		fault.Remote, fault.Once = rule.Cause{outer.At.Site(), rule.Origin(inner.Policy).Site()}, true
	}
	p.Report(fault, "%s is sent up to %s times, because %s repeats the failures of %s; retry in one layer only",
		rule.Effect(c), sum, names[0], strings.Join(names[1:], " and of "))
}

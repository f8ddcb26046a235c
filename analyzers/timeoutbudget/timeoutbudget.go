// Package timeoutbudget reports timeouts whose durations cannot work.
package timeoutbudget

import (
	_ "embed"
	"math"
	"slices"
	"time"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/model"
)

//go:embed doc.md
var doc string

// Rule is the timeoutbudget rule.
var Rule = rule.New(doc, rule.Rule{Check: check})

func check(p *rule.Pass) {
	// A timeout that one caller leaves room for is of use, though another cuts it short.
	useful := map[model.Site]bool{}
	for _, limit := range p.Limits {
		if limit.Nested && asked(limit).Caller != nil && (limit.Outer == nil || limit.Duration <= limit.Outer.Duration) {
			useful[asked(limit).Site()] = true
		}
	}
	for _, limit := range p.Limits {
		checkLimit(p, limit, useful[asked(limit).Site()])
	}
	// So is that of a client, if some caller gives its retry time for more than one attempt.
	fitting := map[model.Site]bool{}
	p.EachRetry(func(c *model.Call, l model.Layer) {
		if whole, each := budgets(c, l); each != nil && !each.Nested && l.At.Caller != nil && (whole == nil || each.Duration < whole.Duration) {
			fitting[each.At.Site()] = true
		}
	})
	p.EachRetry(func(c *model.Call, l model.Layer) { checkRetry(p, c, l, fitting) })
}

// asked returns the place where a limit's duration is given.
func asked(limit *model.Limit) *model.Place { return rule.Meeting(limit.At, limit.From) }

// source returns a place in the function that supplied a limit's duration, or nil.
func source(limit *model.Limit) *model.Place {
	if limit.From == nil {
		return nil
	}
	return limit.From.At(0)
}

func checkLimit(p *rule.Pass, limit *model.Limit, useful bool) {
	fault := rule.Fault{At: asked(limit), Evidence: []*model.Place{source(limit)}}
	switch length := rule.Duration(limit.Duration); {
	case lacksUnit(limit):
		p.Report(fault.With(cure(p, limit)), "the duration %.0f has no unit and means %s; multiply it by one, such as time.Second", limit.Written, length)
	case isScaledTwice(limit):
		p.Report(fault.With(cure(p, limit)), "the duration is %s because a unit is applied twice; drop one of them", length)
	case !useful && !asked(limit).Func.Dependency && limit.Outer != nil && limit.Duration > limit.Outer.Duration && !lacksUnit(limit.Outer) && (isClose(limit.Outer.At, limit.At) || isChosenBeside(limit.Outer, limit)):
		fault = rule.Fault{At: limit.At, Evidence: append(fault.Evidence, limit.Outer.At, source(limit.Outer))}
		p.Report(fault, "a timeout of %s is asked for inside one of %s set in %s, so it is cut off early; shorten it, or lengthen or detach from the outer one",
			length, rule.Duration(limit.Outer.Duration), limit.Outer.At.Func.Name())
	}
}

// isClose reports whether code is written for the deadline that is set around
// it. What lies deep in another package serves other callers too.
func isClose(outer, inner *model.Place) bool {
	return outer.Func.Package == inner.Func.Package || inner.Made == nil && inner.Depth <= rule.Meeting(inner, outer.Frame).Depth+2
}

// isChosenBeside reports whether one package has chosen both limits, though a helper of another applies the outer one.
func isChosenBeside(outer, inner *model.Limit) bool {
	return outer.From != nil && outer.From.Func.Package == inner.At.Func.Package
}

func lacksUnit(limit *model.Limit) bool {
	return limit.Unit == 1 && limit.Duration > 1 && limit.Duration < float64(time.Millisecond) && !limit.FineUnit
}

// isScaledTwice reports whether a duration is a whole number of some unit squared.
func isScaledTwice(limit *model.Limit) bool {
	if limit.Unit > 1 {
		return limit.Written >= float64(100*time.Millisecond) && math.Mod(limit.Written, float64(time.Millisecond)) == 0
	}
	if limit.Squared {
		return true
	}
	// Whole hours stand for "never" on purpose.
	const squared = float64(time.Second) * float64(time.Millisecond)
	return limit.Duration >= 100*squared && math.Mod(limit.Duration, squared) == 0 && math.Mod(limit.Duration, float64(24*time.Hour)) != 0 || limit.Duration > math.MaxInt64
}

// budgets returns the shortest limits of a whole retry and of each attempt. Either may be nil.
func budgets(c *model.Call, l model.Layer) (whole, each *model.Limit) {
	whole = l.Budget
	for _, limit := range c.Limits {
		shortest := &each
		if limit.Start < l.Start {
			shortest = &whole
		}
		if !limit.Default && !isBackstop(limit) && (*shortest == nil || limit.Duration < (*shortest).Duration) {
			*shortest = limit
		}
	}
	return whole, each
}

func checkRetry(p *rule.Pass, c *model.Call, l model.Layer, fitting map[model.Site]bool) {
	whole, each := budgets(c, l)
	repeats := l.Repeat.Sure()
	switch {
	case !repeats.Has(catalog.Timeout):
	case whole != nil && each != nil && !fitting[each.At.Site()] && (isClose(whole.At, l.At) || each.Nested && isClose(whole.At, each.At)) && each.Duration >= whole.Duration && (each.Outer == nil || each.Duration <= each.Outer.Duration):
		fault := p.OfPolicy(l.Policy, c).Resting(whole.At, each.At, source(whole), source(each))
		p.Report(fault, "each attempt of %s may take %s and all of them together %s, so %s has no time left after one slow attempt; shorten the attempt's timeout",
			rule.Effect(c), rule.Duration(each.Duration), rule.Duration(whole.Duration), rule.Name(l.Policy))
	case !l.Repeat.After.Has(catalog.Reset) && !l.Repeat.Heeds && c.Deadline.Bound == model.Bounded && c.Deadline.Since < l.Start && !mayTimeOut(c):
		p.Report(p.OfPolicy(l.Policy, c), "%s repeats %s after a timeout under the context that has just expired, so every repeat fails at once; give each attempt a timeout of its own",
			rule.Name(l.Policy), rule.Effect(c))
	}
}

// isBackstop reports whether a client's timeout is so long that it leaves the matter to contexts.
func isBackstop(limit *model.Limit) bool {
	return !limit.Nested && limit.Duration >= float64(time.Hour)
}

// mayTimeOut reports whether a call may meet a timeout before its context's.
// Clients for HTTP and dialers mostly have one, but seldom one that is as short as a brief deadline.
func mayTimeOut(c *model.Call) bool {
	isBrief := func(limit *model.Limit) bool { return limit.Nested && limit.Duration <= float64(3*time.Second) }
	return c.Bound == model.Bounded ||
		c.Bound == model.MaybeBounded && (c.Protocol == catalog.HTTP || c.Protocol == catalog.Dial) && !slices.ContainsFunc(c.Limits, isBrief)
}

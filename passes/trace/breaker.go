package trace

import (
	"net/http"
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// judgeBreaker finds what keeps a breaker from opening when it should.
func (m *machine) judgeBreaker(policy *model.Policy, s settings, j job, entry *path, next step, r reply, calls []*model.Call) {
	probes, _ := s.number(catalog.Probes)
	interval, _ := s.number(catalog.Interval)
	seen := slices.DeleteFunc(slices.Clone(calls), func(c *model.Call) bool { return !c.Seen() })
	customised := s.isOn(catalog.Classify) || s.isOn(catalog.Tests) || !s.inSight()
	hides5xx := func(c *model.Call) bool {
		return c.Protocol == catalog.HTTP && m.passes5xx(policy, s, j, entry, next, c)
	}
	switch {
	case s.given(absorbed) != nil: // an option that is out of sight may have changed any setting
	case m.neverTrips(s, j):
		policy.Flaw = model.NeverTrips
	case len(calls) > 0 && r.err.IsZero() && !customised:
		policy.Flaw, policy.Swallows = model.SeesNoFailure, !slices.ContainsFunc(calls, func(c *model.Call) bool { return keepsError(c, j.at) })
	case m.forgivesAll(s, j):
		policy.Flaw = model.SeesNoFailure
	case !s.isOn(catalog.Tests) && s.inSight() && !s.Breaker.Counts5xx && slices.ContainsFunc(seen, hides5xx):
		policy.Flaw = model.SeesNo5xx
	case !s.Breaker.CountsSlow && slices.ContainsFunc(seen, isUnhurried):
		policy.Flaw = model.SeesNoSlowCall
	case interval > 0 && slices.ContainsFunc(seen, func(c *model.Call) bool { return outlasts(c, interval) }):
		policy.Flaw = model.ForgetsSlowCall
	case s.Breaker.OneProbeReopens && probes > 1:
		policy.Flaw = model.OneProbeReopens
	}
}

// keepsError reports whether the function that a policy runs on the way to a
// call hands an error out through a variable, and so does not fall back.
func keepsError(c *model.Call, policy *model.Place) bool {
	fn := c.At.Via(policy.Depth + 1).Func
	return slices.ContainsFunc(fn.Instrs, func(in sketch.Instr) bool {
		return in.Op == sketch.Store && slices.Min(in.Args) >= 0 && fn.Instrs[in.Args[0]].Op != sketch.Alloc && fn.Instrs[in.Args[1]].Type.Kind == sketch.KindError
	})
}

func isUnhurried(c *model.Call) bool {
	return c.Bound == model.Unbounded && c.Deadline.Bound == model.Unbounded && !c.Lingers
}

// outlasts reports whether a call's timeouts are all longer than a duration.
func outlasts(c *model.Call, duration float64) bool {
	return len(c.Limits) > 0 && !slices.ContainsFunc(c.Limits, func(l *model.Limit) bool { return l.Duration <= duration })
}

// forgivesAll reports whether a breaker is told to take every error for a success.
func (m *machine) forgivesAll(s settings, j job) (forgives bool) {
	if classify := s.given(catalog.Classify); classify != nil && classify.Kind == flow.Special {
		m.aside(func() { forgives, _ = m.truth(m.callback(j.at, classify)) })
	}
	return forgives
}

// neverTrips reports whether a breaker stays closed although every call fails.
func (m *machine) neverTrips(s settings, j job) bool {
	threshold, known := s.number(catalog.Threshold)
	window, hasWindow := s.number(catalog.Window)
	percent, _ := s.number(catalog.Percent)
	if known && (s.Breaker.NeedsThreshold && threshold < 1 || hasWindow && threshold > window) || percent > 100 {
		return true
	}
	trips := s.given(catalog.Trips)
	if trips == nil || trips.Kind != flow.Special {
		return false
	}
	failures := []float64{1e4, 1e6}
	for n := range 101 {
		failures = append(failures, float64(n+1))
	}
	return !slices.ContainsFunc(failures, func(n float64) (may bool) {
		counts := flow.Nil
		for _, name := range []string{"Requests", "TotalFailures", "ConsecutiveFailures"} {
			counts = counts.WithSlot(name, flow.Num(n))
		}
		before := m.state
		holds, known := m.truth(m.callWith(j.at, trips, func(sketch.Type) *flow.Value { return counts }))
		m.state = before
		return holds || !known
	})
}

// passes5xx reports whether a 503 reaches the breaker as a success.
func (m *machine) passes5xx(policy *model.Policy, s settings, j job, entry *path, next step, c *model.Call) (passes bool) {
	m.try(&subject{policy: policy, entry: entry, round: func(entry *path) (*path, []exit) {
		m.resume(entry)
		r := next(j)
		switch classify := s.given(catalog.Classify); {
		case !m.hit || m.dead:
		case classify == nil:
			passes = r.err.IsZero() && (r.value == nil || m.showsOutcome(r.value) || m.trial.alike.Has(catalog.Success))
		case classify.Kind == flow.Special && m.isSet(r.err):
			passes, _ = m.truth(m.callWith(j.at, classify, func(t sketch.Type) *flow.Value { return m.supply(j, r, t) }))
		}
		return nil, nil
	}}, c, catalog.Status503, func(h hearing) { h.play() })
	return passes
}

// noteAnswer is told of every call. One that a handler gives a server's error status, straight after a rejection, passes that on.
func (m *machine) noteAnswer(c *call) {
	t := m.trial
	if t == nil || t.outcome != catalog.Rejected || !t.followsHit(m) {
		return
	}
	for i, param := range c.sig.Params[:min(len(c.args), len(c.sig.Params))] {
		status, _ := c.args[i].Number()
		t.gaveUp = t.gaveUp || param.Type.Kind == sketch.KindInt && status >= http.StatusInternalServerError && status <= http.StatusGatewayTimeout && c.at.IsInHandler()
	}
}

// findFallbacks marks the breakers whose rejection reaches the outermost function's caller or client as an error.
func (m *machine) findFallbacks(root *model.Frame, calls []*model.Call) {
	if !root.Func.Sig.Fails() && root.Func.Sig.Name != "main" && !model.IsHandler(root.Func) {
		return
	}
	for _, c := range calls {
		i := slices.IndexFunc(c.Stack, func(l model.Layer) bool {
			return l.Kind == catalog.Circuit && l.Form != model.Gate && l.Flaw == model.Sound
		})
		if i < 0 || hasHidingFallback(c) || !c.Seen() && root.Func.Sig.TakesFunc() { // whoever brings the work may fall back
			continue
		}
		policy := c.Stack[i].Policy
		m.try(&subject{policy: policy, entry: new(path), round: func(entry *path) (*path, []exit) {
			m.resume(entry)
			if results := m.runRoot(root); m.trial.gaveUp || m.hit && len(results) > 0 && m.isSet(results[len(results)-1]) {
				policy.Flaw = model.NoFallback
			}
			return nil, nil
		}}, c, catalog.Rejected, func(h hearing) { h.play() })
	}
}

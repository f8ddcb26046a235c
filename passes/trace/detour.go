package trace

import (
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// A detour is a costly call beside the effect on trial, such as a login or a
// signature. A trial needs to know that it is made, not how.
type detour struct{ calls []*model.Call }

// costlyCall is the number of instructions above which a call may be a detour.
const costlyCall = 120

func (m *machine) isDetour(c *call, fn *sketch.Func) bool {
	d := m.detours[c.at]
	if d == nil || fn.IsLiteral() || fn.Generates && m.trial.call.Key != nil || fn.Reach != sketch.Inert && len(d.calls) == 0 {
		return false
	}
	return !slices.ContainsFunc(d.calls, func(c *model.Call) bool { return c.Safety == model.Unsafe || isKeyed(c) || c.Transaction > 0 }) &&
		!slices.ContainsFunc(fn.Sig.Results, func(t sketch.Type) bool {
			return t.Equipped || t.Kind == sketch.KindDuration || t.Kind == sketch.KindContext
		}) &&
		!slices.ContainsFunc(c.args, func(v *flow.Value) bool {
			return m.leadsHome(v) || m.showsOutcome(v) || v.Keys != nil || m.isStream(v) || catalog.FindType(m.typeOf(v)) != nil
		})
}

func isKeyed(c *model.Call) bool { return c.Key != nil && c.Key.Strength > catalog.MaybeKey }

// isRoutine reports whether a call is the login that every request of a client
// may make on its way, and has been followed often enough to show all that it does.
func (m *machine) isRoutine(c *call, fn *sketch.Func) bool {
	const often = 2
	caller := m.frame
	if len(m.routines[fn]) < often || c.in == nil || len(caller.loops) > 0 || caller.Func.IsLiteral() || caller.caller == nil || m.calleeOf(caller.Func.Sig).renews {
		return false
	}
	return !slices.ContainsFunc(fn.Sig.Results, func(t sketch.Type) bool { return t.Equipped || t.Kind == sketch.KindContext }) &&
		!slices.ContainsFunc(c.args, m.leadsOn) && !slices.ContainsFunc(m.routines[fn][0].calls, isKeyed)
}

// isLogin reports whether a call that is named for renewing a credential has done no more than that. One
// like sendWithAuth also sends what its caller chooses, and so does something else each time.
func isLogin(at *model.Place, did *detour, before []*detour) bool {
	isCallers := func(c *model.Call) bool {
		return c.Safety == model.Unsafe || c.Chooser != nil && c.Chooser.Depth <= at.Depth
	}
	isSame := func(a, b *model.Call) bool { return a.Effect == b.Effect }
	return !slices.ContainsFunc(did.calls, isCallers) && (len(before) == 0 || slices.EqualFunc(did.calls, before[0].calls, isSame))
}

// skipDetour returns what a detour returns when it succeeds.
func (m *machine) skipDetour(c *call) *flow.Value {
	marks := m.scan(c.args...).Plus(flow.Marks{Bits: flow.Input})
	if calls := m.detours[c.at].calls; len(calls) > 0 {
		if m.hasEnded(c.ofKind(sketch.KindContext)) {
			return m.results(c.sig, marks, nil, m.contextErr(c.ofKind(sketch.KindContext)))
		}
		marks.Bits, marks.Answered = marks.Bits|flow.Answer, m.tick()
		s := &sighting{at: c.at, time: marks.Answered, guard: m.guard, payload: m.scan(c.args...)}
		if i := slices.IndexFunc(calls, m.isInquiry); i >= 0 {
			s.inquiry, s.protocol = true, calls[i].Protocol
		}
		m.trial.saw(m, s)
	}
	args, _ := c.params()
	for _, arg := range args {
		if arg.Kind == flow.Pointer && !isOld(arg, m.trial.start) {
			m.fill(arg, marks)
		}
	}
	return m.results(c.sig, marks, nil, nil)
}

// largeCall is the number of instructions above which a function is a whole
// operation, and no helper that sends what its caller chooses.
const largeCall = 1_500

// isFamiliar reports whether a large function has been followed often enough
// with such contexts and functions as it is now given, and with no policy around it.
func (m *machine) isFamiliar(c *call, fn *sketch.Func) bool {
	const often = 3
	if !m.large[fn] || !m.recording() || m.policed || m.thorough || len(m.gates) > 0 || len(m.timeouts) > 0 || m.sending != nil {
		return false
	}
	if ignored, _ := m.ignoredContext(); ignored != nil {
		return false
	}
	errand := flow.Hash(fn.Symbol)
	for _, arg := range c.args {
		switch e := arg.Entity.(type) {
		case *closure:
			errand = flow.Mix(errand, e.work())
		case *scope:
			d, _ := m.deadline(arg)
			errand = flow.Mix(errand+siteID(d.From), siteID(d.Set))
		case *model.Frame:
			if catalog.Matches("POST PATCH", arg.Text) || strings.ContainsAny(arg.Text, "/ ") {
				errand = flow.Mix(errand, arg.ID)
			}
		}
		if arg.Keys != nil || arg.Kind == flow.Pointer && catalog.FindType(m.typeOf(arg)) != nil {
			return false
		}
	}
	m.errands[errand]++
	return m.errands[errand] > often
}

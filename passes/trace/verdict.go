package trace

import (
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/sketch"
)

// A reply can arrive whole and still say that the request failed. Going round
// on that is a retry, and going round on a state that it reports is polling.
// Names and error texts are all that tell the two apart.

// worked reports whether v is part of a reply that, in this trial, says that all went well.
func (m *machine) worked(v *flow.Value) bool {
	return m.trial != nil && (!v.Has(flow.Tried) || m.trial.is(catalog.Of(catalog.Success)))
}

// isVerdict reports whether v is the part of a reply that says whether it
// worked, and not some data that is only read once that is known.
func isVerdict(v flow.Marks) bool { return v.Has(flow.Verdict) && !v.Has(flow.Answer) }

// cursor is the Text of an unknown string that a good reply may leave empty.
const cursor = "cursor"

// replyField returns a field of a decoded reply.
func (m *machine) replyField(part *flow.Value, name string, kind sketch.Kind) *flow.Value {
	verdict, positive := catalog.VerdictName(name, kind != sketch.KindInt && kind != sketch.KindBool)
	if !verdict {
		if kind == sketch.KindString && catalog.Paging.In(name) {
			part.Text = cursor
		}
		return part
	}
	part.Bits = part.Bits&^flow.Answer | flow.Verdict
	switch {
	case kind == sketch.KindBool && m.worked(part):
		return flow.Bool(positive)
	case (kind == sketch.KindPointer || kind == sketch.KindSlice || kind == sketch.KindError) && m.worked(part):
		return flow.Nil
	}
	return part
}

// expectedOfSuccess says whether part of a successful reply equals a constant,
// or returns nil if success does not settle that.
func expectedOfSuccess(part, constant *flow.Value) *flow.Value {
	text := strings.ToLower(constant.Text)
	switch {
	case isVerdict(part.Marks) && constant.Kind == flow.Text:
		return flow.Bool(catalog.Matches(catalog.SuccessTexts, text) || text == "")
	case isVerdict(part.Marks) && slices.Contains([]float64{1, 100, 1000, 10000, 20000}, constant.Num):
		// Some APIs say success so.
	case isVerdict(part.Marks):
		return flow.Bool(constant.Num == 0 || constant.Num == 200)
	case constant.Kind != flow.Text, part.Text == cursor:
	case text == "" || catalog.Matches(catalog.FailureTexts, text):
		return flow.False
	case text == "ok":
		return flow.True
	}
	return nil
}

// declines reports whether a return, in a trial of success, is that of a
// function that sent the request, or is given the response, and finds fault with the reply. A success does not take it.
func (m *machine) declines(results []*flow.Value) bool {
	t, f := m.trial, m.frame
	if !m.hit || t.outcome != catalog.Success && t.outcome != catalog.Declined || !f.Func.Sig.Fails() || !t.sendsThrough(f) && !m.isGivenReply(f) {
		return false
	}
	err, hit := results[len(results)-1], t.current().hit
	// An SDK checks the reply itself, so what its caller finds fault with is a state.
	if hit == nil || !m.isSet(err) || isPending(err) || t.call.Protocol != catalog.HTTP && !f.Func.Dependency && !isGarbled(err) {
		return false
	}
	// A helper retries for its caller's purpose.
	owner := t.policy.At
	if owner.Caller != nil && owner.Func.Sig.TakesFunc() {
		owner = owner.Caller
	}
	for owner.Caller != nil && owner.Caller.Func.Forwarded() != nil {
		owner = owner.Caller
	}
	for at := f; at != nil && at.Depth >= owner.Depth; at = at.caller {
		if polls(at) {
			return false
		}
	}
	decided := m.guard.Since(hit.guard)
	return (f.Func.Dependency || decided.Has(flow.Answer)) && t.is(catalog.Of(catalog.Success))
}

// isGivenReply reports whether a function inside the attempt has the response on trial as an argument.
func (m *machine) isGivenReply(f *frame) bool {
	for i, param := range f.Func.Sig.Params {
		if isResponse(param) && f.regs[i].Has(flow.Tried) {
			return f.Depth > m.trial.policy.At.Depth
		}
	}
	return false
}

// givesUp reports whether a helper fails before it sends the effect on trial, because
// time has run out. A path that missed the effect gives way to the others, but this one must not.
func (m *machine) givesUp(results []*flow.Value) bool {
	t, f := m.trial, m.frame
	return t.late && f.Func.Sig.Fails() && t.sendsThrough(f) && m.isSet(results[len(results)-1]) && m.guard.Last().Has(flow.Volatile)
}

// sendsThrough reports whether a frame lies between the retry and the effect
// on trial. A literal counts only if it makes the request itself.
func (t *trial) sendsThrough(f *frame) bool {
	return f.Depth > t.policy.At.Depth && t.target.IsIn(f.Frame) &&
		(!f.Func.IsLiteral() || t.call.Sent.Frame == f.Frame)
}

// polls reports whether a function's name says that it waits for a state.
func polls(f *frame) bool {
	_, name := catalog.Split(f.Func.Decl())
	return catalog.Polling.In(name)
}

// isPending reports whether an error says that what is waited for has not happened yet.
func isPending(err *flow.Value) bool {
	return slices.ContainsFunc(err.Present(), func(alt *flow.Value) bool {
		f, ok := alt.Entity.(*fault)
		if !ok {
			_, name := catalog.Split(alt.Type)
			return catalog.Pending.In(name)
		}
		_, name := catalog.Split(f.sentinel)
		return catalog.Pending.In(name+" "+f.text) || slices.ContainsFunc(f.wraps, isPending)
	})
}

// isGarbled reports whether an error says that a reply could not be understood, which is no state to wait out.
func isGarbled(err *flow.Value) bool {
	f, ok := err.Entity.(*fault)
	return ok && catalog.Garbled.In(f.text)
}

package trace

import (
	"cmp"
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// wantsMore reports whether the library repeats an attempt that ended so.
func (r *retrier) wantsMore(result reply) *flow.Value {
	failed := r.not(r.equal(result.err, flow.Nil))
	switch r.Retry.Signal {
	case catalog.NotDone:
		return r.and(r.not(failed), r.not(cmp.Or(result.value, flow.True)))
	case catalog.MarkedError:
		return r.hasMark(result.err, catalog.MarkRetryable)
	case catalog.KnownError:
		if r.job.form == model.Callback {
			return r.isKnownTransient(result.err)
		}
	}
	set := r.Retry.Repeats
	if only, ok := largest(r.given(catalog.Only)); ok {
		set = catalog.Outcomes(only)
	}
	if codes := r.given(catalog.Codes); codes != nil {
		set = r.withCodes(codes) &^ catalog.Of(catalog.Timeout, catalog.Canceled)
	}
	if r.isOn(catalog.EachLimit) {
		set |= catalog.Of(catalog.Timeout)
	}
	more := failed
	if set != catalog.Failures {
		more = r.failsWith(set, result)
	}
	switch tests := r.flatten(r.given(catalog.Tests)); {
	case len(tests) > 0 && (r.Retry.TestsAdd || r.given(catalog.Only) != nil):
		more = r.or(more, r.anyPasses(r.job, tests, result))
	case len(tests) > 0 && r.Retry.TestsUnmark:
		more = r.anyPasses(r.job, tests[len(tests)-1:], result)
	case len(tests) > 0:
		more = r.anyPasses(r.job, tests, result)
	case !r.inSight() && r.Has(catalog.Tests):
		more = r.and(more, r.unknown(judged))
	}
	if r.job.form == model.Callback && !r.meetsForeignMark(result.err) && (!r.Retry.TestsUnmark || !r.isOn(catalog.Tests) || r.attempts() == catalog.Endless) {
		more = r.and(more, r.not(r.hasMark(result.err, catalog.MarkPermanent)))
		if r.Retry.Signal != catalog.NotDone && len(r.flatten(r.given(catalog.Tests))) == 0 && r.given(catalog.Unwanted) == nil && !slices.ContainsFunc(result.err.Present(), r.mayHeal) {
			return flow.False
		}
	}
	if unwanted := r.given(catalog.Unwanted); unwanted != nil && result.value != nil {
		more = r.or(more, r.equal(result.value, unwanted))
	}
	return r.and(more, r.not(r.anyPasses(r.job, r.flatten(r.given(catalog.Aborts)), result)))
}

// meetsForeignMark reports whether the failure on trial is marked as permanent for another library, or another version of this one.
func (r *retrier) meetsForeignMark(err *flow.Value) bool {
	f, ok := err.Entity.(*fault)
	if !ok || r.trial == nil || f.mark != catalog.MarkPermanent || f.marker == r.job.sig.Package || !catalog.Covers(r.job.sig.Package) || len(r.flatten(r.given(catalog.Tests))) > 0 {
		return false
	}
	if r.trial.policy == r.policy {
		r.trial.foreignMark = f.marker
	}
	return !slices.ContainsFunc(f.wraps, func(inner *flow.Value) bool { return !r.mayHeal(inner) })
}

// mayHeal reports whether an error may lack the mark that stops a retry.
func (m *machine) mayHeal(err *flow.Value) bool {
	marked, _ := m.truth(m.hasMark(err, catalog.MarkPermanent))
	return !marked
}

func (m *machine) withCodes(codes *flow.Value) (set catalog.Outcomes) {
	for _, code := range m.flatten(codes) {
		if n, ok := code.Number(); ok {
			set |= catalog.Where(func(t *catalog.Traits) bool { return t.Code == int(n) || t.Status == int(n) })
		}
	}
	return set
}

// failsWith reports whether an error, or else a response's status, is one of a set of outcomes.
func (m *machine) failsWith(set catalog.Outcomes, r reply) *flow.Value {
	result := flow.False
	if r.err != nil {
		result = m.chain(r.err, func(err *flow.Value) *flow.Value {
			switch e := err.Entity.(type) {
			case *failure:
				return flow.Bool(m.ended(e.ending, set))
			case *fault:
				return flow.Bool(len(e.wraps) == 0 && set.Has(catalog.Other))
			}
			if status, _ := m.load(err).Slot(catalog.Status); status != nil {
				return m.hasStatus(set, err)
			}
			if m.trial != nil && m.isError(err) {
				return m.unknown(judged) // what a library makes of the user's own error
			}
			return m.and(m.not(m.equal(err, flow.Nil)), m.unknown(err.Marks))
		})
	}
	if r.value == nil || set&catalog.Statuses == 0 {
		return result
	}
	return m.or(result, r.value.Map(func(response *flow.Value) *flow.Value { return m.hasStatus(set, response) }))
}

// unlessWrapped returns an error, or nil in place of one that the program has made around others.
func unlessWrapped(err *flow.Value) *flow.Value {
	if _, made := err.Entity.(*fault); made {
		return flow.Nil
	}
	return err
}

// classifies reports whether a test is a value of the user's whose method says what to do about an error.
func (m *machine) classifies(test *flow.Value) bool {
	fn, _ := m.method(test, catalog.Classifier, 0)
	return fn != nil && len(fn.Sig.Params) == 2 && isError(fn.Sig.Params[1])
}

// classified reports whether such a value asks for another attempt.
func (m *machine) classified(j job, test, err *flow.Value) (again *flow.Value) {
	fn, self := m.method(test, catalog.Classifier, 0)
	again = m.unknown(judged)
	m.aside(func() {
		again = m.equal(m.callFunc(&call{at: j.at, sig: fn.Sig, args: []*flow.Value{m.asReceiver(fn, self), err}}), flow.Num(catalog.ClassifiedRetry))
	})
	return again
}

// anyPasses applies a library's tests, which are functions, errors or sets of outcomes, to a reply.
func (m *machine) anyPasses(j job, tests []*flow.Value, result reply) *flow.Value {
	passes, failed := flow.False, m.not(m.equal(result.err, flow.Nil))
	for _, test := range tests {
		var this *flow.Value
		switch _, isFault := test.Entity.(*fault); {
		case test.Kind == flow.Number:
			this = m.failsWith(catalog.Outcomes(test.Num), result)
		case isFault, test.Kind == flow.Text: // a constant, as redis.Nil is
			this = m.errorsIs(j.at, result.err, test)
		case test.Kind != flow.Unknown && m.typeOf(test) != "" && m.isError(test): // it stands for its type
			_, this = m.errorsAs(result.err, sketch.Type{Kind: sketch.KindStruct, Name: m.typeOf(test)})
		case m.classifies(test):
			this = m.and(failed, m.classified(j, test, result.err))
		case test.Kind != flow.Special:
			this = m.and(failed, m.unknown(judged))
		case len(signatureOf(test).Params) == 1 && result.err.IsZero():
			this = flow.False // a test of an error is not asked about a success
		default:
			m.aside(func() {
				this = firstOf(m.callWith(j.at, test, func(t sketch.Type) *flow.Value {
					if t.Kind == sketch.KindInterface && t.Name == "" && len(signatureOf(test).Params) == 1 {
						return result.err // a generic test
					}
					return m.supply(j, result, t)
				}))
			})
			if len(signatureOf(test).Params) == 1 {
				this = m.and(failed, this)
			}
		}
		passes = m.or(passes, this)
	}
	return passes
}

// hasStatus reports whether the status of a response or an error is one of a set of outcomes.
func (m *machine) hasStatus(set catalog.Outcomes, holder *flow.Value) *flow.Value {
	status, _ := m.load(holder).Slot(catalog.Status)
	if status == nil {
		return flow.False
	}
	if e, ok := status.Entity.(*reading); ok {
		return flow.Bool(m.ended(e.ending, set&catalog.Statuses))
	}
	return m.unknown(status.Marks)
}

// isKnownTransient tests an error as [catalog.KnownError] says.
func (m *machine) isKnownTransient(err *flow.Value) *flow.Value {
	if m.trial == nil {
		return m.and(m.not(m.equal(err, flow.Nil)), m.unknown(err.Cause()))
	}
	// No mark outranks a status, a rejection or a cancellation.
	settled := m.or(m.failsWith(catalog.Rejections|catalog.Of(catalog.Canceled), reply{err: err}), m.chain(err, func(err *flow.Value) *flow.Value {
		status, _ := m.load(err).Slot(catalog.Status)
		return flow.Bool(status != nil)
	}))
	transient := m.or(m.failsWith(catalog.Transient, reply{err: err}), m.and(m.hasMark(err, catalog.MarkRetryable), m.not(settled)))
	return m.and(transient, m.not(m.or(m.hasMark(err, catalog.MarkPermanent), m.hasMark(err, catalog.MarkSpent))))
}

// checkStatus returns the error that a response's status stands for, or nil.
func (m *machine) checkStatus(response *flow.Value) *flow.Value {
	status := m.slot(response, catalog.Status)
	failed, known := m.truth(m.operate(">=", status, flow.Num(400), sketch.KindBool))
	switch spent, _ := m.load(response).Slot(catalog.Spent); {
	case !known:
		return m.unknown(status.Cause().Plus(flow.Marks{Bits: flow.Unmarked}))
	case !failed:
		return flow.Nil
	case spent != nil:
		return m.newFault([]*flow.Value{m.statusError(status)}, true, catalog.MarkSpent)
	}
	return m.statusError(status)
}

func (m *machine) statusError(status *flow.Value) *flow.Value {
	return m.newObject(m.newRecord(catalog.StatusError, nil).WithSlot(catalog.Status, status)).Typed(catalog.StatusError).With(status.Cause())
}

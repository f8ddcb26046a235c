package trace

import (
	"cmp"
	"math"
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/lower"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// attempts returns how many attempts settings allow: catalog.Unset if that is not known.
func (s settings) attempts() int {
	if s.Type == nil {
		return catalog.Unset
	}
	if s.isOn(catalog.Off) {
		return 1
	}
	count, first := s.given(catalog.Attempts), 0
	if count == nil {
		count, first = s.given(catalog.Repeats), 1
	}
	n, known := largest(count)
	switch {
	case count == nil && s.inSight():
		return s.Retry.Default
	case !known:
		return catalog.Unset
	case n < 0:
		return cmp.Or(s.Retry.Negative, 1)
	case n == 0 && first == 0 && s.isOn(catalog.Uncapped):
		return catalog.Endless
	case n == 0:
		return cmp.Or(s.Retry.Zero, 1)
	case s.Retry.Max > 0:
		return int(min(n+float64(first), float64(s.Retry.Max)))
	case n >= math.MaxInt32:
		return catalog.Unset // it leaves the end to something else
	}
	return int(n) + first
}

func (s settings) hasCount() bool {
	return s.given(catalog.Attempts) != nil || s.given(catalog.Repeats) != nil
}

// A retrier is a library's retry, applied to one job.
type retrier struct {
	*machine
	settings
	job    job
	next   step
	policy *model.Policy
	// ctx ends its waits. It is nil if nothing does.
	ctx *flow.Value
}

// retry passes a job through a library's retry.
func (m *machine) retry(kind catalog.Kind, s settings, j job, next step) reply {
	// Whoever gives a client a test for its retry means it to retry. One that is only built here may get its count later.
	isMeant := j.form == model.Wrapper && s.isOn(catalog.Tests) && j.sig != unary
	s = m.effective(s, j)
	r := &retrier{machine: m, settings: s, job: j, next: next, ctx: s.given(catalog.Context)}
	if r.ctx == nil && s.Retry.UsesContext {
		r.ctx = j.ctx
	}
	if each := s.given(catalog.EachLimit); each != nil {
		r.next = func(j job) reply {
			return m.limit(settings{catalog.AttemptLimit(s.Type), s.record}, each, j, next)
		}
	}
	attempts := s.attempts()
	r.policy = m.newPolicy(kind, s, j)
	if slices.ContainsFunc(j.options, func(option *flow.Value) bool { return len(m.load(option).Parts) > 0 }) {
		r.policy.Built = j.at // the call has set it up
	}
	if place := s.given(tuned); place != nil {
		r.policy.Built = cmp.Or(originOf(place).at, r.policy.Built)
	}
	r.policy.HasContext = j.form == model.Callback && m.hasContext(m.author()) || j.form == model.Wrapper && m.canEnd(j.ctx) && r.ctx == nil
	r.policy.Chosen = !s.Retry.Implicit || s.hasCount() && attempts > s.Retry.Default && s.Retry.Default != catalog.Endless
	r.policy.Configured = s.hasCount() && attempts == catalog.Unset
	if from, ok := cmp.Or(s.given(catalog.Attempts), s.given(catalog.Repeats), flow.Nil).Entity.(*model.Frame); ok {
		r.policy.Counted = from.At(0)
	}
	if budget := s.given(catalog.TimeCap); budget != nil && budget.Kind == flow.Number && budget.Num > 0 {
		r.policy.Budget = newLimit(j.at, budget, 0)
	}
	var result reply
	switch {
	case j.sig == unary && !s.hasCount() && s.Retry.Default == catalog.Unset && m.offersCount(s.Library()):
		return r.once()
	case !s.hasCount() && s.inSight() && s.given(absorbed) == nil && (s.Retry.Default == catalog.Unset || s.Retry.Default == 1 && isMeant):
		r.policy.Dead = model.CountUnset
		m.under(r.policy, func() { result = r.once() })
		return result
	case attempts == 1, j.form == model.Wrapper && !s.inSight() && !s.hasCount(), !r.takesMethod(), s.isOn(catalog.Deduplicates), r.isOverridden():
		return r.once()
	}

	entry, first, around := m.here(), len(m.out.Calls), m.surroundings
	m.policed, m.retrying = true, r.policy.Start
	if s.Retry.Signal == catalog.NotDone && attempts == catalog.Endless {
		m.repeated = r.policy.Start // a poll is a loop
	}
	if s.Transaction {
		m.transaction = r.policy.Start
	}
	again, left := r.round()
	m.surroundings = around
	if calls := m.out.Calls[first:]; m.recording() && len(calls) > 0 {
		r.examine(entry, attempts, again, left, calls)
	}
	if again != nil {
		again.values = []*flow.Value{r.exhausted(asReply(again.values[0])).tuple()}
	}
	if values := m.resume(join(left, again)); values != nil {
		result = asReply(values[0])
		if s.Retry.Signal != catalog.KnownError {
			result.err = unmarked(result.err)
		}
		return result
	}
	return reply{err: flow.Nil}
}

// offersCount reports whether the package makes an option that gives a library's retry a count, which a call may pass.
func (m *machine) offersCount(library string) bool {
	return slices.ContainsFunc(m.prog.Funcs, func(fn *lower.Func) bool {
		return len(fn.Sig.Results) == 1 && fn.Sig.Results[0].Name == catalog.GRPCCallOption && slices.ContainsFunc(fn.Instrs, func(in sketch.Instr) bool {
			if in.Op != sketch.Call {
				return false
			}
			entry := m.calleeOf(m.behind(&in).Sig).entry
			return entry != nil && entry.Library() == library && entry.Set[catalog.Attempts].Kind != catalog.NoSource
		})
	})
}

func (r *retrier) examine(entry *path, attempts int, again, left *path, calls []*model.Call) {
	if again == nil && r.recovering > r.policy.Start {
		return // it may fail by a panic
	}
	if again == nil && left != nil && r.job.form == model.Callback || again == nil && slices.ContainsFunc(calls, hasHidingFallback) {
		if r.policy.Dead = model.Swallowed; r.Retry.Signal == catalog.MarkedError {
			r.policy.Dead = model.NeverMarked
		}
		if r.Retry.Signal != catalog.NotDone || r.Retry.Default == catalog.Unset {
			for _, c := range calls {
				c.Stack = append(c.Stack, model.Layer{Policy: r.policy})
			}
		}
		return
	}
	if r.job.form == model.Callback && r.Retry.Signal != catalog.NotDone {
		for _, c := range calls {
			r.out.Repeatable = append(r.out.Repeatable, model.AttemptOf(r.policy, c))
		}
	}
	if r.runsOutOfTime(attempts) {
		attempts = catalog.Unset
	}
	capped := r.isOn(catalog.TimeCap) || !r.inSight() || len(r.timeouts) > 0 || r.hasOwnSchedule()
	s := &subject{policy: r.policy, frame: r.frame, entry: entry, attempts: attempts, capped: capped, round: func(entry *path) (*path, []exit) {
		r.resume(entry)
		again, left := r.round()
		if again != nil {
			again.values = nil
		}
		if left == nil {
			return again, nil
		}
		return again, []exit{{0, left.state}}
	}}
	r.machine.examine(s, calls)
	if r.Retry.Signal == catalog.NotDone && r.Retry.Default == catalog.Unset && len(calls) == 1 && calls[0].Seen() && r.neverGoesRound(s, calls[0]) {
		r.policy.Dead = model.Aborted
		calls[0].Stack = append(calls[0].Stack, model.Layer{Policy: r.policy})
	}
}

// hasOwnSchedule reports whether the waits come from a type of the user's, which may say when to stop.
func (r *retrier) hasOwnSchedule() bool {
	typ := r.typeOf(cmp.Or(r.given(catalog.Schedule), flow.Nil))
	return typ != "" && !catalog.Covers(packageOf(typ))
}

// runsOutOfTime reports whether the retry's waits alone outlast its time limit, so that its count is never reached.
func (r *retrier) runsOutOfTime(attempts int) bool {
	limit, capped := r.number(catalog.TimeCap)
	wait, known := r.delayOf(r.settings.record, nil).Number()
	return capped && known && limit > 0 && wait*float64(attempts-1) > limit
}

func hasHidingFallback(c *model.Call) bool {
	return slices.ContainsFunc(c.Stack, func(l model.Layer) bool { return l.Hides })
}

// effective returns settings with a call's own options and the values that they refer to laid over them.
func (m *machine) effective(s settings, j job) settings {
	// Settings that are shared may be filled in through a pointer, as a flag's are.
	for _, name := range []string{catalog.Attempts, catalog.Wait} {
		if s.given(name) == nil && s.record.Has(flow.Shared) && s.Retry.Default == catalog.Unset && m.prog.Names(name) {
			s.record = s.record.WithSlot(name, m.input())
		}
	}
	overlays := slices.Clone(j.options)
	schedule := s.given(catalog.Schedule)
	for _, option := range j.options {
		if own, _ := m.load(option).Slot(catalog.Schedule); own != nil && s.Retry.Delegates {
			schedule = own
		}
	}
	if schedule != nil && s.Retry.Delegates {
		if _, isFunc := schedule.Entity.(*closure); isFunc {
			schedule = firstOf(m.callback(j.at, schedule))
		}
	}
	if schedule != nil && (s.Retry.Delegates || !schedule.IsZero()) {
		switch content := m.load(schedule); {
		case content.Kind == flow.Record && catalog.Covers(packageOf(content.Type)):
			s.record = s.record.WithSlot(catalog.Schedule, flow.Nil).WithSlot(catalog.Wait, flow.Nil).WithSlot(catalog.Jitter, flow.Nil)
			if t := catalog.FindType(content.Type); t != nil && t.Retry.Default == 1 {
				s.record = s.record.WithSlot(catalog.Off, flow.True)
			}
			overlays = append(overlays, schedule)
		case s.Retry.Delegates:
			s.record = s.record.WithSlot(catalog.Off, flow.True) // no retryer, or one that is out of sight
		}
	}
	for _, overlay := range overlays {
		if content := m.load(overlay); content.Kind == flow.Record {
			for _, p := range content.Parts {
				if p.Name == catalog.Repeats {
					p.Value = m.load(p.Value) // it may be optional
				}
				if p.Name != catalog.Inner && (p.Name != catalog.TimeCap || overlay != schedule) {
					s.record = s.record.WithSlot(p.Name, p.Value)
				}
			}
		}
	}
	return s
}

// isOverridden reports whether an SDK's retry takes its settings from the call's context, which may switch it off.
func (r *retrier) isOverridden() (is bool) {
	if r.Retry.Implicit && r.job.ctx != nil {
		r.walk(r.job.ctx, func(_ *flow.Value, s *scope) bool {
			is = is || s != nil && s.overrides
			return !is
		})
	}
	return is
}

// takesMethod reports whether the retry applies to the request's method.
func (r *retrier) takesMethod() bool {
	if r.Retry.Methods == "" || r.isOn(catalog.AnyMethod) || r.job.request == nil {
		return true
	}
	method, _ := r.methodOfRequest(r.job.request).Exact()
	return catalog.Matches(r.Retry.Methods, method)
}

// once makes one attempt.
func (r *retrier) once() reply {
	r.hooks(catalog.Hooks, reply{})
	rewindsFiles := r.isOn(catalog.Files) && r.job.request != nil && r.settingsOf(r.job.request, nil).isOn(catalog.Files)
	if (r.Retry.Replays || rewindsFiles) && r.trial != nil && r.trial.policy == r.policy {
		if r.job.request != nil {
			r.rewind(r.job.request)
			r.rewind(r.slot(r.job.request, catalog.Body).Map(asStream)) // that of a request out of sight
		} else if r.job.stream != nil {
			r.rewind(r.job.stream)
		}
	}
	result := r.next(r.job)
	result.err = cmp.Or(result.err, flow.Nil)
	if r.AlwaysReplies && result.value != nil {
		result.value = result.value.Map(func(response *flow.Value) *flow.Value {
			if response.Kind != flow.Zero {
				return response
			}
			return r.newObject(flow.Nil.WithSlot(catalog.Request, r.job.request))
		})
	}
	return result
}

func (r *retrier) hooks(name string, result reply) {
	for _, hook := range r.flatten(r.given(name)) {
		if _, ok := hook.Entity.(*closure); ok {
			r.aside(func() {
				r.callWith(r.job.at, hook, func(t sketch.Type) *flow.Value { return r.supply(r.job, result, t) })
			})
		}
	}
}

// round makes one attempt, and returns the paths that go on to another and that leave. Each holds the reply.
func (r *retrier) round() (again, left *path) {
	result := r.once()
	if r.dead {
		return nil, nil
	}
	again, left = r.fork(r.and(r.wantsMore(result), flow.Bool(!r.hasEnded(r.ctx))))
	if left != nil {
		left.values = []*flow.Value{result.tuple()}
	}
	if r.resume(again); again != nil {
		r.hooks(catalog.Between, result)
		if r.trial != nil && r.trial.policy == r.policy { // an outer retry sees no wait after the last attempt
			r.wait(&pause{at: r.job.at, duration: r.delay(), deaf: !r.canEnd(r.ctx)})
		}
		again = r.here(result.tuple())
	}
	return again, left
}

// delay returns the wait before the second attempt.
func (r *retrier) delay() *flow.Value {
	base := r.delayOf(r.settings.record, nil)
	schedules := r.flatten(r.given(catalog.Schedule))
	if r.given(absorbed) != nil {
		return r.unknown(flow.Marks{Bits: flow.Hidden}) // an option that is out of sight may have changed it
	}
	if len(schedules) == 0 || r.policy.Kind == catalog.Hedge {
		return base
	}
	var marks flow.Marks
	var total *flow.Value
	for _, schedule := range schedules {
		delay := r.unknown(flow.Marks{Bits: flow.Hidden})
		if _, ok := schedule.Entity.(*closure); ok {
			r.aside(func() { delay = firstOf(r.callback(r.job.at, schedule)) })
		} else if content := r.load(schedule); content.Kind == flow.Record && content.Type == "" {
			delay = r.delayOf(content, nil)
		}
		marks, total = marks.Plus(delay.Marks), delay
	}
	if n, known := base.Number(); known && total.Kind == flow.Unknown && !marks.Has(flow.Hidden|flow.Random) && r.calleeIsListed(schedules[0]) {
		return flow.Num(n).With(marks)
	}
	return total.With(marks)
}

func (m *machine) calleeIsListed(fn *flow.Value) bool {
	return m.calleeOf(signatureOf(fn)).entry != nil
}

// exhausted returns what the caller gets when the last attempt would have been repeated too.
func (r *retrier) exhausted(last reply) reply {
	if r.Retry.Signal == catalog.KnownError {
		if last.err.IsZero() && last.value != nil {
			last.value = r.newObject(r.load(last.value).WithSlot(catalog.Spent, flow.True)).With(last.value.Marks)
		}
		return reply{last.value, r.wrapUnlessNil([]*flow.Value{last.err}, catalog.MarkSpent)}
	}
	if !last.err.IsZero() || r.Retry.Signal != catalog.NotDone && (!r.Retry.FailsWhenSpent || r.isOn(catalog.Handler)) {
		return last
	}
	return reply{flow.Nil, r.special(new(fault), flow.Marks{})}
}

// unmarked returns an error without the mark that a retry library takes off it.
func unmarked(err *flow.Value) *flow.Value {
	return err.Map(func(err *flow.Value) *flow.Value {
		if f, ok := err.Entity.(*fault); ok && f.mark != 0 && len(f.wraps) == 1 {
			return f.wraps[0]
		}
		return err
	})
}

package trace

import (
	"slices"
	"strings"
	"time"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// An alarm is a channel that a timer sends on.
type alarm struct {
	duration *flow.Value
	// schedule is the library's value that gives the durations, if there is one.
	schedule *flow.Value
}

// A moment is the present time plus a duration.
type moment struct{ ahead *flow.Value }

func (*alarm) Entity()  {}
func (*moment) Entity() {}

func timeAhead(t *flow.Value) *flow.Value {
	if when, ok := t.Entity.(*moment); ok {
		return when.ahead
	}
	return t.Derive("ahead")
}

func (m *machine) timeOp(u *use, v *flow.Value) *flow.Value {
	switch u.entry.Op {
	case catalog.Sleep:
		m.noteLimit(u.at, v, 0)
		m.wait(&pause{at: u.at, duration: v, deaf: true})
		return flow.Nil
	case catalog.Pause:
		if u.entry.Set[catalog.Jitter].Kind != catalog.NoSource {
			v = v.With(flow.Marks{Bits: flow.Random})
		}
		ctx := u.ofKind(sketch.KindContext)
		m.noteLimit(u.at, v, 0)
		m.wait(&pause{at: u.at, duration: v, deaf: !m.canEnd(ctx)})
		return m.contextErr(ctx)
	case catalog.SelectAny:
		m.wait(&pause{at: u.at})
		return m.results(u.sig, flow.Marks{Bits: flow.Volatile | flow.Signalled}, nil, nil)
	case catalog.After:
		m.noteLimit(u.at, v, 0)
		return m.special(&alarm{duration: v}, flow.Marks{})
	case catalog.NewTimer:
		return m.newObject(flow.Nil.WithSlot("C", m.special(&alarm{duration: v}, flow.Marks{})))
	case catalog.ResetTimer:
		m.setSlot(v, "C", m.special(&alarm{duration: u.args[1]}, flow.Marks{}))
		return m.results(u.sig, flow.Marks{}, nil, nil)
	case catalog.AfterFunc:
		return m.afterFunc(u.at, u.args[1])
	case catalog.Now:
		now := m.unknown(m.scan(u.args...).Plus(flow.Marks{Bits: flow.Clock, Born: m.birth(u.at)}))
		if len(u.args) == 0 {
			now.Entity = &moment{flow.Nil}
		}
		return now
	case catalog.AddTime:
		later := m.unknown(v.Plus(u.args[1].Marks))
		if when, ok := v.Entity.(*moment); ok && when.ahead == flow.Nil {
			later.Entity = &moment{u.args[1]}
		}
		return later
	case catalog.CutTime:
		marks := m.scan(u.args...)
		if marks.Has(flow.Clock) && isDate(u) {
			marks.Bits, marks.Born = marks.Bits&^flow.Clock|flow.Date, 0
		}
		return m.results(u.sig, marks, nil, nil)
	}
	return nil
}

// afterFunc runs a function as a timer does.
func (m *machine) afterFunc(at *model.Place, fn *flow.Value) *flow.Value {
	var stopped *path
	if m.trial != nil && m.trial.late && at.Instr().Flags&sketch.Unused == 0 {
		var fires *path
		fires, stopped = m.fork(m.unknown(flow.Marks{Bits: flow.Volatile})) // whoever keeps the timer can stop it
		m.resume(fires)
	}
	m.spawn(func() {
		m.wait(&pause{at: at})
		m.alarmed = m.tick()
		m.callback(at, fn)
	})
	m.resume(join(m.here(), stopped))
	return m.unknown(flow.Marks{})
}

// isDate reports whether a call keeps no more of a time than its day.
func isDate(u *use) bool {
	if len(u.args) == 1 {
		return true
	}
	if layout, ok := u.args[1].Exact(); ok {
		return !strings.Contains(layout, "04") && !strings.Contains(layout, "15")
	}
	n, _ := u.args[1].Number()
	return n >= float64(24*time.Hour)
}

// wait notes that the code pauses.
func (m *machine) wait(p *pause) {
	if m.goroutine != nil && m.goroutine.frame == m.frame.caller && !awaitsSignal(p.at) {
		m.alarmed = m.tick()
	}
	if m.trial != nil {
		m.trial.paused(m, p)
	}
}

// awaitsSignal reports whether a wait is for the process to be told to stop, which may never happen.
func awaitsSignal(at *model.Place) bool {
	in := at.Instr()
	return in.Op == sketch.Receive && in.Type.Name == catalog.OSSignal
}

// noteLimit notes a timeout, and returns it if its duration is known. unit is 0 for a time.Duration.
func (m *machine) noteLimit(at *model.Place, v *flow.Value, unit time.Duration) *model.Limit {
	var limit *model.Limit
	for _, alt := range v.Present() {
		if alt.Kind != flow.Number || alt.Num < 0 {
			continue
		}
		limit = newLimit(at, alt, unit)
		if limit.Start = m.tick(); m.recording() && (!alt.Has(flow.Shared) || m.own(at)) {
			m.out.Limits = append(m.out.Limits, limit)
		}
	}
	if v.Kind == flow.Choice {
		return nil
	}
	return limit
}

// withdrawLimit takes back a timeout that the running function has only written down to scale it, as in "c.Timeout *= time.Second".
func (m *machine) withdrawLimit(n *flow.Value) {
	m.out.Limits = slices.DeleteFunc(m.out.Limits, func(l *model.Limit) bool {
		return n.Kind == flow.Number && l.Written == n.Num && l.At.Frame == m.frame.Frame
	})
}

// noteOwnTimeout notes the timeout that an effect takes as an argument.
func (m *machine) noteOwnTimeout(u *use) {
	args, params := u.params()
	for i, param := range params {
		if param.Type.Kind == sketch.KindDuration && param.Name == "timeout" {
			m.noteLimit(u.at, args[i], 0)
		}
	}
}

func newLimit(at *model.Place, n *flow.Value, unit time.Duration) *model.Limit {
	unit = max(unit, 1)
	from, _ := n.Entity.(*model.Frame)
	return &model.Limit{At: at, From: from, Duration: n.Num * float64(unit), Written: n.Num, Unit: unit, FineUnit: n.Has(flow.FineUnit), Squared: n.Has(flow.Squared)}
}

// limitsOf returns the known timeouts of a context and of the policies around the code.
func (m *machine) limitsOf(ctx *flow.Value) []*model.Limit {
	var limits []*model.Limit
	if ctx != nil && ctx.Kind != flow.Choice {
		m.walk(ctx, func(_ *flow.Value, s *scope) bool {
			if s != nil && s.limit != nil {
				limits = append(limits, s.limit)
			}
			return s != nil && (s.parent == nil || s.parent.Kind != flow.Choice)
		})
	}
	for _, t := range m.timeouts {
		if t.policy.Limit != nil && !slices.Contains(limits, t.policy.Limit) && t.ctx == nil {
			limits = append(limits, t.policy.Limit)
		}
	}
	return limits
}

// shortestAround returns the shortest limit of a context or a policy that binds the code.
func (m *machine) shortestAround(ctx *flow.Value) (shortest *model.Limit) {
	for _, l := range m.limitsOf(ctx) {
		if l.Nested && (shortest == nil || l.Duration < shortest.Duration) {
			shortest = l
		}
	}
	return shortest
}

// scheduleOp runs the methods of a value that gives the waits of a hand-written loop.
func (m *machine) scheduleOp(u *use, v *flow.Value) *flow.Value {
	switch op := u.entry.Op; op {
	case catalog.NextDelay, catalog.PeekDelay, catalog.SleepDelay:
		delay := m.nextDelay(u, v)
		spent := m.isSpent(u, v)
		switch holds, known := m.truth(spent); {
		case op == catalog.SleepDelay && !holds:
			m.wait(&pause{at: u.at, duration: delay})
		case op != catalog.NextDelay:
		case holds:
			return flow.Num(-1)
		case !known:
			return flow.Join(delay, flow.Num(-1), spent.Cause().Because(spent.ID))
		}
		return delay
	case catalog.Ongoing:
		return m.not(m.isSpent(u, v))
	case catalog.ResetDelay:
		m.setSlot(v, catalog.Count, flow.Nil)
		return flow.Nil
	case catalog.DelayTicker:
		return m.newObject(flow.Nil.WithSlot("C", m.special(&alarm{duration: m.delayOf(m.load(v), u.sig), schedule: v}, flow.Marks{})))
	}
	return nil
}

// nextDelay counts one more wait of a schedule and returns it.
func (m *machine) nextDelay(u *use, schedule *flow.Value) *flow.Value {
	s := m.settingsOf(schedule, u.entry.Policy())
	delay, count := m.delayOf(s.record, u.sig), m.slot(schedule, catalog.Count)
	growth, known := s.number(catalog.Growth)
	if m.hasWaitedBefore() && count.IsZero() && (known && growth > 1 || !known && s.Retry.DefaultWait > 0) && len(u.args) == 1 && !isLazy(originOf(s.record).at, u.at) {
		delay = delay.With(flow.Marks{Bits: flow.Restarted})
	}
	if s.Type != nil && s.Retry.CountsDown {
		m.setSlot(schedule, catalog.Attempts, m.operate("-", m.slot(schedule, catalog.Attempts), flow.Num(1), sketch.KindInt).With(flow.Marks{Moved: m.advance()}))
	}
	m.setSlot(schedule, catalog.Count, m.operate("+", count, flow.Num(1), sketch.KindInt).With(flow.Marks{Bits: flow.Volatile}))
	return delay
}

// isLazy reports whether a value is made on only some of the ways to its use, as one is that is kept for next time.
func isLazy(made, use *model.Place) bool {
	if made == nil {
		return false
	}
	for ; made.Caller != nil && !use.IsIn(made.Frame); made = made.Caller {
		if made.Func.BlockOf(made.Index) > 0 {
			return true
		}
	}
	use = branching(use, made)
	return made.Frame == use.Frame && !made.Func.Precedes(made.Index, use.Index)
}

// hasWaitedBefore reports whether a trial is past a first round that reached the effect and waited.
func (m *machine) hasWaitedBefore() bool {
	if m.trial == nil || len(m.trial.rounds) <= 1 {
		return false
	}
	first := m.trial.rounds[0]
	return first.hit != nil && slices.ContainsFunc(slices.Concat(first.late, first.early), isWait)
}

// isSpent reports whether a schedule has no wait left.
func (m *machine) isSpent(u *use, schedule *flow.Value) *flow.Value {
	s := m.settingsOf(schedule, u.entry.Policy())
	spent := flow.Bool(m.hasEnded(s.given(catalog.Context)))
	switch attempts := s.attempts(); {
	case attempts > 0:
		spent = m.or(spent, m.operate(">=", m.slot(schedule, catalog.Count), flow.Num(float64(attempts)), sketch.KindBool))
	case attempts == catalog.Unset || m.trial == nil:
		return m.or(spent, m.unknown(flow.Marks{Bits: flow.Volatile}))
	}
	if s.isOn(catalog.TimeCap) && (m.trial == nil || m.trial.late) {
		return m.or(spent, m.unknown(flow.Marks{Bits: flow.Volatile}))
	}
	return spent
}

// delayOf returns the first wait that settings give.
func (m *machine) delayOf(record *flow.Value, sig *sketch.Signature) *flow.Value {
	s := settings{catalog.FindType(record.Type), record}
	delay := s.get(catalog.Wait)
	var defaults catalog.Retry
	if s.Type != nil {
		defaults = s.Retry
	}
	switch {
	case !s.inSight() || record.Kind == flow.Choice:
		return m.unknown(flow.Marks{Bits: flow.Hidden})
	case s.given(catalog.WaitCap) != nil && !s.isOn(catalog.WaitCap):
		return flow.Nil
	case (delay == nil || delay.IsZero()) && defaults.DefaultWait > 0:
		delay = flow.Num(float64(defaults.DefaultWait))
	case delay == nil && s.Type == nil && sig != nil:
		delay = m.input() // a function that scales the wait that it is given
	case delay == nil:
		delay = flow.Nil
	}
	if mode, known := s.number(catalog.JitterMode); known && mode == defaults.SteadyMode {
		return delay
	}
	if s.isOn(catalog.Jitter) || defaults.Jitters && s.given(catalog.Jitter) == nil {
		return delay.With(flow.Marks{Bits: flow.Random})
	}
	return delay
}

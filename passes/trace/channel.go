package trace

import (
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// A goroutine is run to its end where it is started, so that what it sends is
// there for the code that goes on.
type goroutine struct {
	// frame started it.
	frame *frame
	born  flow.Time
	// contexts holds the context that each of its calls was given.
	contexts map[*model.Call]*flow.Value
	// answersOn lists the channels that it sends on, however it ends.
	answersOn []*flow.Value
	// awaited is a select that waits for it for as long as it takes, unless something says to stop.
	awaited *model.Place
}

// done is the channel of a context.
type done struct{ ctx *flow.Value }

func (*goroutine) Entity() {}
func (done) Entity()       {}

// The slots of a channel.
const (
	sent   = "·sent"
	sender = "·sender"
)

func (m *machine) spawn(f func()) {
	m.handOff(func() {
		m.goroutine = &goroutine{frame: m.frame, born: m.tick(), contexts: map[*model.Call]*flow.Value{}}
		m.alarmed, m.parted, m.frame.goroutines = 0, m.goroutine.born, append(m.frame.goroutines, m.goroutine)
		g := m.goroutine
		f()
		g.answersOn = slices.DeleteFunc(g.answersOn, func(channel *flow.Value) bool { return m.slot(channel, sender).Entity != g })
	})
}

// handOff runs the code of a goroutine. What that was to release is its business now.
func (m *machine) handOff(f func()) {
	gates := m.gates
	m.aside(f)
	m.gates = slices.DeleteFunc(slices.Clone(gates), func(g *model.Policy) bool {
		released := !slices.Contains(m.gates, g)
		g.FanOut = g.FanOut || released && g.Kind == catalog.Bulkhead && g.At.IsIn(m.frame.Frame) && g.At.PastForwarders().Depth <= m.frame.Depth+1
		return released
	})
}

// isOnTheSide reports whether the running code is a goroutine, or has waited for a timer or a context as a watchdog does.
func (m *machine) isOnTheSide() bool { return m.goroutine != nil || m.alarmed > 0 }

// hasForked reports whether the running code has parted from its author since a time, and so is not bound by a deadline of that time.
func (m *machine) hasForked(since flow.Time) bool { return m.parted > since }

func (m *machine) sendOn(at *model.Place, channel, v *flow.Value) {
	if m.escape(v); m.isSemaphore(at) {
		m.take(at, channel, &model.Policy{Kind: catalog.Bulkhead})
	}
	m.notePrivateSemaphore(at, channel)
	if channel.Kind != flow.Pointer {
		return
	}
	old := m.load(channel).Map(func(content *flow.Value) *flow.Value {
		v, _ := content.Slot(sent)
		return v
	})
	if closes := at.Instr().Op == sketch.Builtin; closes && old != nil && old.Has(flow.Tried) {
		return // what was sent is received first
	} else if m.hit && !closes {
		old = nil
	}
	m.setSlot(channel, sent, flow.Join(old, v, flow.Marks{}))
	if m.goroutine != nil {
		m.setSlot(channel, sender, m.special(m.goroutine, flow.Marks{}))
		m.goroutine.answersOn = append(m.goroutine.answersOn, channel)
	}
}

// filled returns what has been sent on a channel that is in sight, or nil.
func (m *machine) filled(channel *flow.Value) *flow.Value {
	if content := m.load(channel); channel.Kind == flow.Pointer && !content.Has(flow.Shared) {
		v, _ := content.Slot(sent)
		return v
	}
	return nil
}

func (m *machine) receive(at *model.Place, channel *flow.Value) (v, ok *flow.Value) {
	ok = m.unknown(flow.Marks{Bits: flow.Volatile | flow.Signalled})
	switch e := channel.Entity.(type) {
	case *alarm:
		m.wait(&pause{at: at, duration: e.duration, deaf: e.schedule == nil})
		if e.schedule == nil {
			ok = flow.True // package time never closes its channels
		}
		return m.unknown(flow.Marks{Bits: flow.Clock, Born: m.tick()}), ok
	case done:
		if s, ok := e.ctx.Entity.(*scope); ok && s.kind == timed && m.trial != nil && s.born > m.trial.start {
			m.wait(&pause{at: at}) // a timeout that serves as a sleep
		}
		m.alarmed = m.tick()
		return flow.Nil, flow.False
	}
	if m.release(channel) {
		return flow.Nil, ok
	}
	if m.filled(channel) == nil {
		m.wait(&pause{at: at})
	}
	return m.item(channel), ok
}

// item returns the next value of a channel.
func (m *machine) item(channel *flow.Value) *flow.Value {
	v := m.filled(channel)
	if v != nil && (m.trial == nil && !isOld(channel, m.loop) || m.trial != nil && (v.Has(flow.Tried) || !isOld(channel, m.trial.start))) {
		return v
	}
	next := flow.Marks{Bits: flow.Input | flow.Volatile, Moved: m.advance()}
	if v != nil && m.trial != nil && m.hit {
		return v
	}
	return m.unknown(next.Plus(m.scan(v)))
}

// choose runs a select.
func (m *machine) choose(at *model.Place, in *sketch.Instr) *flow.Value {
	channels, blocking := m.args(in), in.Flags&sketch.Polling == 0
	results := []*flow.Value{nil, m.unknown(flow.Marks{Bits: flow.Volatile})}
	var ready []int
	var timer *alarm
	certain := -1
	for i, channel := range channels {
		e, isDone := channel.Entity.(done)
		a, isTimer := channel.Entity.(*alarm)
		outrun := isTimer && isOutrun(at, channels, i)
		if isTimer && !outrun {
			timer = a
		}
		switch {
		case in.Name[i] == '>':
			m.notePrivateSemaphore(at, channel)
			ready = append(ready, i)
			continue
		case m.trial != nil && (isDone && m.hasEnded(e.ctx) || m.filled(channel) != nil && m.hit && certain < 0):
			certain = i
		case m.trial != nil && outrun:
		case !isDone || m.trial == nil:
			ready = append(ready, i)
		}
		results = append(results, m.item(channel))
	}
	if !blocking {
		ready = append(ready, -1)
	}
	switch {
	case certain >= 0:
		ready = []int{certain}
	case blocking && timer != nil:
		m.wait(&pause{at: at, duration: timer.duration, deaf: !slices.ContainsFunc(channels, m.mayInterrupt)})
	case blocking && m.trial != nil:
		m.wait(&pause{at: at})
	}
	if blocking && m.recording() {
		m.abandon(at, channels)
		if timer != nil {
			m.alarmed = m.tick()
			m.noteImpatience(at, channels)
			m.watchGoroutines(m.exitsOnTimer(at, channels))
		}
	}
	for _, i := range ready {
		if i >= 0 && in.Name[i] == '>' && m.isSemaphore(at) {
			m.take(at, channels[i], &model.Policy{Kind: catalog.Bulkhead, Rejects: !blocking})
		}
		results[0] = flow.Join(results[0], flow.Num(float64(i)), flow.Marks{Bits: flow.Volatile | flow.Signalled}.Because(m.newID()))
	}
	if results[0] == nil {
		m.drop()
		results[0] = flow.Nil
	}
	if m.recording() {
		noteEnds(channels, results[0])
	}
	return flow.NewTuple(results...)
}

// mayInterrupt reports whether a select's case is for anything but a timer, or a root context that the retry on trial has made for itself.
func (m *machine) mayInterrupt(channel *flow.Value) bool {
	switch e := channel.Entity.(type) {
	case *alarm:
		return false
	case done:
		root, ok := e.ctx.Entity.(*scope)
		return !ok || m.trial == nil || root.kind != background || root.name == "" || !root.at.IsIn(m.trial.policy.At.Frame)
	}
	return true
}

// noteEnds tells each context that a select waits on which of its cases means that it has ended.
func noteEnds(channels []*flow.Value, chosen *flow.Value) {
	for i, channel := range channels {
		if e, ok := channel.Entity.(done); ok {
			if s, ok := e.ctx.Entity.(*scope); ok {
				s.endedIf = equality(chosen, flow.Num(float64(i))) | 1
			}
		}
	}
}

// isOutrun reports whether a select's timer never fires, because the select makes it anew beside a shorter one.
func isOutrun(selection *model.Place, channels []*flow.Value, channel int) bool {
	duration := func(channel *flow.Value) (float64, bool) {
		timer, ok := channel.Entity.(*alarm)
		if !ok {
			return 0, false
		}
		return timer.duration.Num, timer.duration.Kind == flow.Number && !timer.duration.Has(flow.Volatile) && timer.duration.Moved == 0
	}
	fn, made := selection.Func, selection.Instr().Args[channel]
	longer, known := duration(channels[channel])
	return known && fn.Instrs[made].Op == sketch.Call && fn.BlockOf(made) == fn.BlockOf(selection.Index) && slices.ContainsFunc(channels, func(other *flow.Value) bool {
		shorter, known := duration(other)
		return known && shorter < longer
	})
}

// watchGoroutines is told of a select with a timer. That bounds the calls of the
// function's goroutines, if the function cancels their context or ends the process.
func (m *machine) watchGoroutines(exits bool) {
	for _, g := range m.frame.goroutines {
		for c, ctx := range g.contexts {
			if exits {
				c.Bound = model.Bounded
			} else if c.Deadline.Bound == model.Unbounded && m.isStopped(ctx, nil) {
				c.Deadline.Bound = model.MaybeBounded
			}
		}
	}
}

// exitsOnTimer reports whether a select's case for a timer ends the process.
func (m *machine) exitsOnTimer(selection *model.Place, channels []*flow.Value) bool {
	fn := selection.Func
	for i, b := range fn.Blocks[fn.BlockOf(selection.Index)].Succs {
		if i < len(channels) && isAlarm(channels[i]) && m.blockExits(fn, int(b)) {
			return true
		}
	}
	return false
}

// isJustUnder reports whether a frame reaches a place in a few calls. A
// goroutine that goes deeper runs a server or a whole command.
func isJustUnder(at *model.Place, f *model.Frame) bool {
	const few = 4
	return at.Depth <= f.Depth+few && at.IsIn(f)
}

// abandon notes the calls of a goroutine that a select stops waiting for, if nothing stops them too.
func (m *machine) abandon(at *model.Place, channels []*flow.Value) {
	if catalog.Matches(catalog.Closing, at.Func.Sig.Name) {
		return
	}
	for _, g := range m.sendersOn(channels) {
		limit, waitsOn := m.limitOfWait(at, channels, g)
		if limit == "" && awaitsStop(at) {
			g.awaited = at
		}
		for c, ctx := range g.contexts {
			switch {
			case at.Func.Dependency && len(channels) > 1:
				c.Bound = model.MaybeBounded // an SDK's watchdog, which ends the call in its own way
			case m.alarmed > 0 && m.canEnd(ctx), g.awaited != nil && g.awaited != at && at.Func.Precedes(g.awaited.Index, at.Index):
				// A period of grace, once the context has ended or the work has been told to stop.
			case c.At.Via(at.Depth).Index > at.Index && waitsOn != nil && !m.isRunning(waitsOn):
				// An event loop has started it in one of its own cases, and ends with its service.
			case limit != "" && c.Lost == nil && isJustUnder(c.Sent, at.Frame) && mayRunOn(c) && !m.isStopped(ctx, waitsOn) && !endsInTime(c, channels):
				c.Lost = &model.Loss{Kind: model.Abandoned, At: at, Of: limit}
			}
		}
	}
}

// sendersOn returns the goroutines of the running function that answer on some channels.
func (m *machine) sendersOn(channels []*flow.Value) (all []*goroutine) {
	for _, channel := range channels {
		isChannel := func(other *flow.Value) bool { return other.ID == channel.ID }
		for v := range m.slot(channel, sender).All() {
			if g, ok := v.Entity.(*goroutine); ok && g.frame == m.frame && slices.ContainsFunc(g.answersOn, isChannel) {
				all = append(all, g)
			}
		}
	}
	return all
}

// awaitsStop reports whether a select has a case for a field or parameter that is named for stopping.
func awaitsStop(selection *model.Place) bool {
	return slices.ContainsFunc(selection.Instr().Args, func(channel int32) bool {
		return slices.ContainsFunc(settingsIn(selection.Func, channel), func(symbol string) bool {
			_, name := catalog.Split(symbol)
			return catalog.Stopping.In(name)
		})
	})
}

// limitOfWait names what ends a select's wait for a goroutine, if anything does, with the context if it is one.
func (m *machine) limitOfWait(at *model.Place, channels []*flow.Value, g *goroutine) (limit string, ctx *flow.Value) {
	for i, channel := range channels {
		if !m.movesOn(at, i, g) {
			continue
		}
		switch e := channel.Entity.(type) {
		case *alarm:
			limit = "its timer"
		case done:
			if d, _ := m.deadline(e.ctx); d.Bound != model.Unbounded && limit == "" {
				limit, ctx = "its context", e.ctx
			}
		}
	}
	return limit, ctx
}

// movesOn reports whether a case of a select does anything but end the process,
// or wait for a goroutine after all: on a channel, or in its loop's next round.
func (m *machine) movesOn(selection *model.Place, channel int, g *goroutine) bool {
	fn := selection.Func
	cases := fn.Blocks[fn.BlockOf(selection.Index)].Succs
	if channel >= len(cases) {
		return true
	}
	if loops := m.frame.loops; len(loops) > 0 && g.born < m.loop && cases[channel] < loops[len(loops)-1].end {
		return false
	}
	body := &fn.Blocks[cases[channel]]
	return !slices.ContainsFunc(fn.Instrs[body.Start:body.End], func(in sketch.Instr) bool {
		return in.Op == sketch.Receive || m.exits(in) || in.Op == sketch.Return && isCommand(fn) && fn.Sig.Fails()
	})
}

// mayRunOn reports whether a call has no deadline and is not meant to wait. A dial
// is left out, and so is mail over a connection that the code can close.
func mayRunOn(c *model.Call) bool {
	return c.Seen() && !c.Lingers && c.Deadline.Bound != model.Bounded && c.Protocol != catalog.Dial && (c.Protocol != catalog.Mail || c.Bound == model.Unbounded)
}

// endsInTime reports whether a call's client gives up before a select's timer fires.
func endsInTime(c *model.Call, channels []*flow.Value) bool {
	return len(c.Retries()) == 0 && slices.ContainsFunc(channels, func(channel *flow.Value) bool {
		timer, ok := channel.Entity.(*alarm)
		return ok && timer.duration != nil && slices.ContainsFunc(c.Limits, func(l *model.Limit) bool {
			return l.Duration <= timer.duration.Num && timer.duration.Kind == flow.Number
		})
	})
}

// isStopped reports whether a context ends when the one that a select waits on does, or when the function returns.
func (m *machine) isStopped(ctx, waitsOn *flow.Value) (stopped bool) {
	if ctx == nil {
		return false
	}
	fn := m.frame.Func
	cancelsField := slices.ContainsFunc(fn.Instrs, func(in sketch.Instr) bool { return in.Op == sketch.FieldAddr && in.Type.Name == catalog.CancelFunc })
	m.walk(ctx, func(_ *flow.Value, s *scope) bool {
		stopped = stopped || s != nil && s.stop != nil && s.at != nil && s.at.IsIn(m.frame.Frame) || cancelsField && (s == nil || s.at != nil && s.at.Setup)
		return true
	})
	return stopped || waitsOn != nil && m.derives(ctx, waitsOn)
}

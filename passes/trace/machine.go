package trace

import (
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/config"
	"github.com/resilvet/resilvet/internal/safety"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
	"github.com/resilvet/resilvet/passes/summary"
)

// A machine runs the sketches of one package.
type machine struct {
	prog *summary.Program
	cfg  *config.Config
	out  *model.Package

	*run
	now flow.Time
	ids uint64
	// births holds the place of each generator, by the time of its value.
	births map[flow.Time]*model.Place
	// descents counts those that are under way.
	descents int
	// embedders holds the structs whose embedded contexts are being walked, since one may derive from itself.
	embedders []uint64

	// entered holds the functions that have been followed, and followed the
	// calls that need not be followed again.
	entered  map[*sketch.Func]bool
	followed map[uint64]bool
	callees  map[*sketch.Signature]*callee
	// routines holds what each function that renews a credential has been seen to do.
	routines map[*sketch.Func][]*detour
	// large holds the functions that cost more than largeCall, and errands counts the calls of them.
	large   map[*sketch.Func]bool
	errands map[uint64]int
	// batches holds the result of itemCalls, by the head of the loop.
	batches map[*sketch.Block]map[int32]bool
	// readers says of each type whether it has a Read method in sight.
	readers    map[string]bool
	hints      map[string]flow.Bits
	keyNames   map[string]catalog.KeyStrength
	statements map[string]safety.Statement
	// quotations holds the texts of errors, by their format and the text that they quote.
	quotations map[quotation]*flow.Value
	// answers holds what trials have found, by question, and denials how often they have found no retry, by way.
	answers map[uint64]*model.Repeat
	denials map[uint64]int
	// uncounted says how often a cap has been too high to count, or out of sight.
	uncounted map[uint64]int
	// chores counts those that have been found to be retried, by their kind.
	chores  map[uint64]int
	clients map[model.Site]*model.Client
	// bounded holds the clients that are given a timeout after they are stored.
	bounded map[model.Site]bool
	knowledge
}

// A run is the following of one outermost function.
type run struct {
	state
	surroundings
	frame *frame
	// steps counts the instructions run. Past budget, no further call is followed.
	steps, budget int
	// away is the count at which another package was entered, and abroad a dependency.
	away, abroad int
	// asked holds the hints in the arguments of the call that entered a dependency.
	asked flow.Bits
	// tried counts those of its trials, and cut says that a limit was reached.
	tried int
	cut   bool
	// adjourned is the latest time at which a trial was left out for want of budget.
	adjourned flow.Time

	// setup is set while a function is run only to learn what it stores.
	setup *setup
	// trial is set while a retry is run with one outcome.
	trial *trial
	// replaying is set while code is run a second time, and scanning during a scan.
	replaying, scanning bool
	detours             map[*model.Place]*detour
	recorded            map[*model.Place]*model.Call
	// ends counts the paths that have been dropped.
	ends int
	// hasSpent says that a recorded call has used up a stream.
	hasSpent bool
	// streamed is the latest time at which a stream was read or sent.
	streamed flow.Time
	// recovering is the latest time at which a function under a policy deferred a recover.
	recovering flow.Time
	// answered holds the recorded calls by the time of their replies.
	answered map[flow.Time]*model.Call

	// What is left to do when the outermost function has returned.
	closures        []*closure
	routers         []*flow.Value
	served, serving map[*origin]bool
	built, stripped []*flow.Value
	assembled       []assembly
	escaped         []fugitive
	uses            []guardUse
	standIns        map[*model.Place]bool
}

// surroundings holds what encloses the code that is being run.
type surroundings struct {
	// loop is the time at which the innermost loop began, and repeated that of
	// the innermost loop, callback or handler.
	loop, repeated flow.Time
	// retrying is the time at which the innermost library retry began.
	retrying flow.Time
	// transaction is the time at which a transaction that a context carries began.
	transaction flow.Time
	// policed says that a policy or a loop encloses the code.
	policed  bool
	timeouts []*timeout
	sending  *sending
	declared flow.Time
	// goroutine is set in code that the caller does not wait for.
	goroutine *goroutine
	// deferred is the time at which a deferred call began, and parted that of code that
	// runs apart from its author: in a goroutine, or when something else calls it.
	deferred, parted flow.Time
	// alarmed is the time at which a timer fired, if the code runs because of that.
	alarmed flow.Time
	// thorough says that calls are followed even if they have been before.
	thorough bool
}

// state is what differs between paths.
type state struct {
	mem   flow.Memory
	guard *flow.Guard
	gates []*model.Policy
	// hit says that the effect on trial has run in this round, and paused that a wait has followed it.
	hit, paused bool
	// dead says that the path has ended.
	dead bool
}

// A path is a state with the values that it hands on.
type path struct {
	state
	values []*flow.Value
}

// recording reports whether what happens goes into the model.
func (m *machine) recording() bool { return m.setup == nil && m.trial == nil }

// tick returns a new time. The clock stands at zero during setup, so that what
// is made there is older than any retry.
func (m *machine) tick() flow.Time {
	if m.setup != nil {
		return 0
	}
	m.now++
	return m.now
}

// birth is tick for a value that is made anew at a place.
func (m *machine) birth(at *model.Place) flow.Time {
	now := m.tick()
	if now > 0 {
		m.births[now] = at
	}
	return now
}

func (m *machine) newID() uint64 {
	m.ids++
	return flow.Mix(m.ids, 0x5e7)
}

// unknown returns a new unknown value. Its Num is the time at which it was made.
func (m *machine) unknown(marks flow.Marks) *flow.Value {
	return &flow.Value{ID: m.newID(), Marks: marks, Num: float64(m.now)}
}

func (m *machine) input() *flow.Value { return m.unknown(flow.Marks{Bits: flow.Input}) }

func (m *machine) special(e flow.Entity, marks flow.Marks) *flow.Value {
	return &flow.Value{Kind: flow.Special, ID: m.newID(), Entity: e, Marks: marks}
}

// here returns the current path, or nil if it has ended.
func (m *machine) here(values ...*flow.Value) *path {
	if m.dead {
		return nil
	}
	return &path{m.state, values}
}

// drop ends the path before its function does.
func (m *machine) drop() { m.dead, m.ends = true, m.ends+1 }

// resume goes on with a path, and returns its values.
func (m *machine) resume(p *path) []*flow.Value {
	if p == nil {
		m.dead = true
		return nil
	}
	m.state = p.state
	return p.values
}

// join returns the path after either of two. A path that missed the effect on
// trial says nothing about it, and gives way to one that met it.
func join(a, b *path) *path {
	switch {
	case a == nil || b != nil && b.hit && !a.hit:
		return b
	case b == nil || a.hit && !b.hit:
		return a
	}
	guard, cause := a.guard.Join(b.guard)
	joined := &path{state{a.mem.Join(b.mem, cause), guard, joinGates(a.gates, b.gates), a.hit, a.paused && b.paused, false}, slices.Clone(a.values)}
	for i, v := range b.values {
		joined.values[i] = flow.Join(joined.values[i], v, cause)
	}
	return joined
}

// rejoin is told that all the ways through a function or a loop lead to one path, unless
// some have been dropped since a count. In a trial, getting there then depends on none of the tests
// on the way. A join cannot tell that, since a loop's last rounds are never run.
func (m *machine) rejoin(entry, after *path, ends int) {
	if m.trial != nil && entry != nil && after != nil && m.ends == ends && entry.hit && after.hit {
		after.guard = entry.guard
	}
}

// joinGates keeps a limiter that either path passed, unless the other has used that up, and a slot or permit that both hold.
func joinGates(a, b []*model.Policy) []*model.Policy {
	if slices.Equal(a, b) {
		return a
	}
	var gates []*model.Policy
	for _, g := range slices.Concat(a, b) {
		if both := slices.Contains(a, g) && slices.Contains(b, g); (both || g.Kind == catalog.RateLimiter && !g.Spent) && !slices.Contains(gates, g) {
			gates = append(gates, g)
		}
	}
	return gates
}

// fork returns the paths on which a condition holds and does not. Either may be nil.
func (m *machine) fork(condition *flow.Value) (yes, no *path) {
	holds, known := m.truth(condition)
	switch {
	case m.dead:
		return nil, nil
	case known && holds:
		return m.here(), nil
	case known:
		return nil, m.here()
	}
	yes, no = m.here(), m.here()
	negated := condition.ID&1 == 1
	yes.guard = m.guard.Assume(condition.ID|1, !negated, condition.Marks)
	no.guard = m.guard.Assume(condition.ID|1, negated, condition.Marks)
	return yes, no
}

// either runs f on a path of its own for each value, and joins the results.
// cause is what chooses between the values.
func (m *machine) either(values []*flow.Value, cause flow.Marks, f func(*flow.Value) []*flow.Value) []*flow.Value {
	if len(values) == 1 {
		return f(values[0])
	}
	var all *path
	rest := m.here()
	for i, v := range values {
		if m.resume(rest); i < len(values)-1 {
			var taken *path
			taken, rest = m.fork(m.unknown(cause))
			m.resume(taken)
		}
		all = join(all, m.here(f(v)...))
	}
	return m.resume(all)
}

// aside runs code whose end the caller does not wait for, or that may not run
// at all. If it never returns, the caller still goes on.
func (m *machine) aside(f func()) {
	before, around, next := m.state, m.surroundings, m.trial.nextRound()
	f()
	if m.surroundings = around; m.trial.nextRound() != next {
		return // the recursion on trial goes on there, so what follows is no way out of it
	}
	if m.dead {
		before.hit, m.state = m.hit, before
		m.hit = before.hit
	}
	m.guard = before.guard
}

// descend goes one step into a value that may hold itself, as a list, a reader
// or a handler can. It reports false where that has gone on for too long.
func (m *machine) descend() bool {
	if m.descents == maxDescents {
		return false
	}
	m.descents++
	return true
}

func (m *machine) ascend() { m.descents-- }

// own reports whether a place is in the package being analysed.
func (m *machine) own(p *model.Place) bool { return p != nil && p.Func.Package == m.prog.Path }

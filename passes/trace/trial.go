package trace

import (
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// A trial runs the rounds of a would-be retry while one effect ends in one way,
// and everything else succeeds.
type trial struct {
	policy *model.Policy
	// call is the effect on trial, and target its place.
	call    *model.Call
	target  *model.Place
	outcome catalog.Outcome
	// alike holds the outcomes that the code has not told apart from this one,
	// and that therefore need no trial of their own.
	alike catalog.Outcomes
	start flow.Time
	// cancelled says that contexts have ended, and late that counters have been made unknown.
	cancelled, late bool

	// stopped holds the cancel functions that the code has called after the hit.
	stopped []*canceller
	// rewinds says that a function out of sight may have rewound any stream.
	rewinds bool
	// foreignMark names the package whose permanent mark the retry did not know.
	foreignMark string
	// readsStatus says that the project's own code has looked at the status of the reply on trial.
	readsStatus bool
	// gaveUp says that the code went straight on from the hit to end the process, or to answer with an error.
	gaveUp bool
	// accepted says that the attempt returned no error after the hit.
	accepted bool
	// shrugged says that a helper's loop was told nothing but that, and so cannot go round for a failure.
	shrugged bool
	rounds   []*round
	// read holds the fields and entries that an attempt reads.
	read map[uint64]bool
	// turned holds the outcome that tests have since the code changed what they ask about.
	turned map[uint64]bool
	// ticked holds the round in which an entry of a map that outlives the retry was first set to a constant.
	ticked map[uint64]tick
	// reread is the latest reading of a stream that an earlier round used up.
	reread *model.Spent

	// frame is that of the loop or recursion. The rest collects one round of a recursion.
	frame   *frame
	again   *path
	returns []exit
}

// A round is what happened between two visits to the head of a retry.
type round struct {
	entry, again *path
	// fatal holds those of the exits that end the process.
	exits, fatal []exit
	// hit is the first run of the effect on trial. before and after hold the other effects.
	hit           *sighting
	before, after []*sighting
	// early and late hold the waits before and after the hit.
	early, late []*pause
	// changed says that a field that the attempt reads was set after it failed.
	changed bool
	// routine holds the calls that renew a credential before the attempt has failed.
	routine []*model.Place
	// skipped says that the attempt may return before the effect, for a reason that can come about in time.
	skipped bool
	// limited says that a rate limiter was passed, and heeded that the call's context was asked about the failure.
	limited, heeded bool
	// growths holds the results of "x *= 2" and the like, by place.
	growths map[*model.Place]uint64
}

// wasMadeGood reports whether the attempt itself sent the failed effect once
// more, with success. If it goes round then, the failure is not the reason.
func (r *round) wasMadeGood() bool {
	return slices.ContainsFunc(r.after, func(s *sighting) bool {
		if s.text != r.hit.text {
			return false
		}
		sameRequest := strings.Trim(s.text, flow.Hole) != "" && s.method == r.hit.method
		return sameRequest || s.text != "" && s.at.Site() == r.hit.at.Site() && s.content == r.hit.content
	})
}

// A sighting is one run of an effect in a trial.
type sighting struct {
	at, sent *model.Place
	time     flow.Time
	guard    *flow.Guard
	ctx      *flow.Value
	protocol catalog.Protocol
	// text is what is known of its URL or statement. payload marks its target and
	// content, and whole its headers too.
	text, method   string
	content        uint64
	payload, whole flow.Marks
	keys           []*model.Key
	spent          *model.Spent
	// inquiry says that it may look for the result of the effect on trial, and
	// claims that it is a write whose answer may say whether it was the first.
	inquiry, claims       bool
	commits, clears, once bool
	store                 uint64
}

// A pause is a wait. Its duration is nil if it is up to code out of sight.
type pause struct {
	at       *model.Place
	duration *flow.Value
	deaf     bool
	holds    []*model.Policy
}

// is reports whether the outcome on trial is in a set.
func (t *trial) is(set catalog.Outcomes) bool {
	in := set.Has(t.outcome)
	if !in {
		set = ^set
	}
	t.alike &= set
	return in
}

// nextRound returns the path on which a recursion on trial has called itself so far, or nil.
func (t *trial) nextRound() *path {
	if t == nil {
		return nil
	}
	return t.again
}

func (t *trial) current() *round { return t.rounds[len(t.rounds)-1] }

// saw logs an effect, and reports whether it is the one on trial.
func (t *trial) saw(m *machine, s *sighting) bool {
	r := t.current()
	switch {
	case s.at == t.target, s.at == t.call.First, m.hit && r.hit != nil && t.isOtherWayOut(s):
		if m.hit, m.paused = true, false; r.hit == nil {
			r.hit = s
		}
		return true
	case m.hit:
		r.after = append(r.after, s)
	case r.hit == nil: // any later one is on a path that has passed the effect by
		r.before = append(r.before, s)
	}
	return false
}

// isOtherWayOut reports whether an effect is the one on trial, sent through another of the transports that its client may have.
func (t *trial) isOtherWayOut(s *sighting) bool {
	return s.sent == t.call.Sent && t.policy.Form != model.Wrapper && t.policy.At.Depth < s.sent.Depth && s.text == t.current().hit.text
}

// maxPauseDepth bounds the calls between the way to the effect and a wait that is taken for the retry's.
const maxPauseDepth = 3

func (t *trial) paused(m *machine, p *pause) {
	if p.at.Depth-branching(p.at, t.target).Depth > maxPauseDepth && !m.hit {
		return
	}
	for _, g := range m.gates {
		if g.Kind == catalog.Bulkhead {
			p.holds = append(p.holds, g)
		}
	}
	if r := t.current(); m.hit {
		r.late, m.paused = append(r.late, p), true
	} else {
		r.early = append(r.early, p)
	}
}

// left is told of every return.
func (t *trial) left(f *frame, block int32, p *path) {
	if f == t.frame {
		t.returns = append(t.returns, exit{int(block), p.state})
	}
	if sig := f.Func.Sig; p.hit && f.Depth == t.policy.At.Depth+1 && t.target.IsIn(f.Frame) && sig.Fails() {
		t.accepted = t.accepted || p.values[len(p.values)-1].IsZero() && sig.Results[0].Name != catalog.HTTPResponse
		t.shrugged = t.shrugged || t.policy.Form == model.Loop && len(p.values) == 1 && p.values[0].IsZero() && isOnlyCallback(f)
	}
}

// isOnlyCallback reports whether a running function is the one function that its caller was given.
func isOnlyCallback(f *frame) bool {
	given := slices.DeleteFunc(slices.Clone(f.Caller.Func.Sig.Params), func(v sketch.Var) bool { return v.Type.Kind != sketch.KindFunc })
	return len(given) == 1 && f.Caller.Instr().Op == sketch.Dynamic && f.Caller.Func.HoldsParam(f.Caller.Instr().Args[0])
}

// ended is told of every end of the process. One that lies deep before the
// effect, or in what follows a success, is an assertion, and no way out of the loop.
func (t *trial) ended(m *machine) {
	t.gaveUp = t.gaveUp || t.followsHit(m)
	if t.frame != nil && (m.hit && t.outcome != catalog.Success || m.frame.Depth <= t.frame.Depth+1) {
		t.current().fatal = append(t.current().fatal, exit{-1, m.state})
	}
}

// followsHit reports whether every path from the effect on trial leads to the running code.
func (t *trial) followsHit(m *machine) bool {
	return m.hit && t.current().hit != nil && t.current().hit.guard == m.guard
}

// loaded is told of every load of a field.
func (t *trial) loaded(m *machine, address *flow.Value) {
	if !m.hit {
		t.read[address.ID] = true
	}
}

// stored is told of every store, and returns the value to store. steps says
// that it advances what was there.
func (t *trial) stored(m *machine, address, v *flow.Value, steps bool) *flow.Value {
	if !isOld(address, t.start) {
		return v
	}
	if steps {
		return v.With(flow.Marks{Moved: m.tick()})
	}
	if ref, ok := address.Entity.(fieldRef); ok && m.hit && t.read[address.ID] && ref.Key != "" && ref.Type.Kind != sketch.KindError && !v.Has(flow.Tried|flow.Clock) {
		t.current().changed = true
	}
	return v
}

// lookedUp is told of every look-up in a map.
func (t *trial) lookedUp(m *machine, table, key *flow.Value) {
	if t != nil && !m.hit {
		t.read[flow.Mix(table.ID, key.ID)] = true
	}
}

// replaced is told of every entry that is stored in a map. A session with a new id, in place of the attempt's, is a remedy.
func (t *trial) replaced(m *machine, table, key, v *flow.Value) {
	if t != nil && m.hit && v.Kind == flow.Pointer && isOld(table, t.start) && !isOld(v, t.start) && t.read[flow.Mix(table.ID, key.ID)] {
		content := m.scan(v)
		t.current().changed = t.current().changed || content.Keys != nil || content.Has(flow.Random|flow.Answer)
	}
}

// renewed is told of every call that may replace a credential. That is a remedy if it follows the failure, or only later attempts make it.
func (t *trial) renewed(m *machine, at *model.Place) {
	switch first := t.rounds[0]; {
	case m.hit:
		t.current().changed = true
	case t.current() == first:
		first.routine = append(first.routine, at)
	case !slices.Contains(first.routine, at):
		first.changed = true
	}
}

// evicted is told of every entry that is taken out of a map or a cache. After a 401 it is the credential.
func (t *trial) evicted(m *machine) {
	if t != nil && m.hit && t.outcome == catalog.Status401 {
		t.current().changed = true
	}
}

// grew is told of every "x *= factor".
func (t *trial) grew(at *model.Place, x, factor, result *flow.Value) {
	const maxFactor = 10 // a larger one is a unit
	if n, ok := factor.Number(); ok && n >= 1 && n <= maxFactor && result.ID != x.ID && at.Instr().Type.Kind == sketch.KindDuration {
		r := t.current()
		if r.growths == nil {
			r.growths = map[*model.Place]uint64{}
		}
		r.growths[at] = result.ID
	}
}

// A subject is a would-be retry.
type subject struct {
	policy *model.Policy
	// frame is the function that holds it.
	frame *frame
	entry *path
	round func(entry *path) (again *path, exits []exit)
	// attempts is what a library is set to, and capped says that something other than a count ends it.
	attempts int
	capped   bool
	// earlier lists the calls made just before a loop.
	earlier []*model.Call
	// advances holds the variables that a success of the effect on trial moves on to the next item.
	advances map[int]bool
}

// A hearing is the state of the machine during one trial.
type hearing struct {
	*machine
	*trial
	subject *subject
}

// try starts a trial and calls f to run its rounds.
func (m *machine) try(s *subject, c *model.Call, outcome catalog.Outcome, f func(hearing)) *trial {
	outer := *m.run
	t := &trial{policy: s.policy, target: c.At, call: c, outcome: outcome, alike: catalog.AllOutcomes, start: m.tick(), read: map[uint64]bool{}, turned: map[uint64]bool{}, ticked: map[uint64]tick{}}
	m.trial, m.steps, m.budget, m.away = t, 0, trialBudget, 0
	f(hearing{m, t, s})
	outer.tried += m.steps
	outer.cut = outer.cut || m.steps > m.budget
	*m.run = outer
	return t
}

// play runs one more round. It reports false if the last one did not go round.
func (h hearing) play() bool {
	entry := h.subject.entry
	if n := len(h.rounds); n > 0 {
		last := h.rounds[n-1]
		if last.again == nil || last.hit != nil && !last.again.hit || h.steps > h.budget {
			return false
		}
		entry = h.follower(last)
	}
	r := &round{entry: entry}
	h.away = h.steps
	h.rounds = append(h.rounds, r)
	r.again, r.exits = h.subject.round(entry)
	return true
}

// follower returns the entry of the round after r, with what has changed marked as moved.
func (h hearing) follower(r *round) *path {
	next := &path{r.again.state, slices.Clone(r.again.values)}
	next.hit = false
	h.mem = next.mem
	moved := flow.Marks{Moved: h.tick()}
	for i, v := range next.values {
		if next.values[i] = h.moved(r.entry.values[i], v, r, moved); h.subject.advances[i] && v.ID != r.entry.values[i].ID {
			next.values[i] = v.With(moved)
		}
	}
	if h.late {
		next.mem = r.entry.mem.Widen(next.mem, moved)
		next.values = h.widened(r.entry.values, next.values, moved)
	}
	return next
}

// moved marks a loop variable or argument that has changed. A credential that
// another effect has renewed is still the same request, and so is a rebuilt one.
func (h hearing) moved(before, after *flow.Value, r *round, moved flow.Marks) *flow.Value {
	size, _ := h.load(after).Slot(length)
	switch {
	case before.ID == after.ID, r.hit != nil && after.Answered > r.hit.time && !after.Has(flow.Tried), after.Born > h.start, h.isFilledIn(before, after):
		return after
	case after.Kind == flow.Record:
		for _, p := range after.Parts {
			after = after.WithSlot(p.Name, h.moved(h.field(before, p.Name, nil), p.Value, r, moved))
		}
		return after
	case after.Kind == flow.Special, after.Kind == flow.Pointer && size == nil, after.Kind == flow.Choice && after.Parts[len(after.Parts)-1].Value.Kind == flow.Pointer && size == nil:
		return after
	}
	return after.With(moved)
}

// isFilledIn reports whether a value is what it was, or has been generated on the paths where that was empty.
func (h hearing) isFilledIn(before, after *flow.Value) bool {
	return after.Kind == flow.Choice && !slices.ContainsFunc(after.Alternatives(), func(alt *flow.Value) bool { return alt.ID != before.ID && alt.Born <= h.start })
}

// advanced returns the variables that a trial's first round has set from its reply.
func (m *machine) advanced(t *trial) map[int]bool {
	changed := map[int]bool{}
	if first := t.rounds[0]; first.again != nil {
		defer func(mem flow.Memory) { m.mem = mem }(m.mem)
		m.mem = first.again.mem
		for i, v := range first.again.values {
			changed[i] = v.ID != first.entry.values[i].ID && m.scan(v).Has(flow.Tried)
		}
	}
	return changed
}

// repeats reports whether the second round ran the effect again, and whether it was for the same target.
func (t *trial) repeats() (again, same bool) {
	if len(t.rounds) < 2 || t.rounds[0].hit == nil || t.rounds[1].hit == nil {
		return false, false
	}
	return true, t.isSame(t.rounds[0].hit, t.rounds[1].hit)
}

func (t *trial) isSame(first, second *sighting) bool {
	// What takes an item and then advances has moved on before the first was sent.
	moved := second.payload.Moved > max(first.payload.Moved, t.start)
	return !moved && !second.payload.Has(flow.Tried) && skeleton(first.text) == skeleton(second.text) && first.method == second.method
}

// isSameResource reports whether two effects go to one address or, if they are no HTTP requests, through one type of client.
func isSameResource(a, b *sighting) bool {
	if a.method != "" || b.method != "" {
		return strings.Trim(a.text, flow.Hole+"/") != "" && skeleton(a.text) == skeleton(b.text)
	}
	x, y := a.at.Instr().Sig, b.at.Instr().Sig
	return x != nil && y != nil && x.Package == y.Package && x.Recv == y.Recv
}

// exits returns the ways out that the first two rounds found between the two runs of the effect.
func (t *trial) exits() []exit {
	var exits []exit
	for i, r := range t.rounds[:min(2, len(t.rounds))] {
		for _, e := range r.exits {
			if e.hit == (i == 0) {
				exits = append(exits, e)
			}
		}
	}
	return exits
}

// canFinish reports whether the work can come to an end, and not merely be told to stop, as a consumer's is.
func (m *machine) canFinish(t *trial) bool {
	return slices.ContainsFunc(t.exits(), func(e exit) bool { return m.finishes(t, e) })
}

// dies reports whether a way out goes straight on to end the process.
func (m *machine) dies(t *trial, e exit) bool {
	return e.id < 0 || t.frame != nil && t.policy.Form == model.Loop && m.blockExits(t.frame.Func, e.block())
}

// finishes reports whether a way out depends on how the work goes. A signal or a fatal error
// does not, nor does a count that every round adds to, whatever became of it.
func (m *machine) finishes(t *trial, e exit) bool {
	if m.dies(t, e) || e.guard.Last().Has(flow.Signalled) {
		return false
	}
	return t.frame == nil || t.policy.Form != model.Loop || !testsCount(t.frame.Func, e.from()) && !m.asksContext(t.frame.Func, e.block())
}

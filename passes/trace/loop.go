package trace

import (
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// A loopPass is one run of a loop's body.
type loopPass struct {
	head, end int32
	exits     []exit
}

// An exit is a path that leaves a loop or a retry. Its id tells the ways out apart.
type exit struct {
	id int
	state
}

// leaving returns the exit of a loop along an edge.
func leaving(from, to int32, p *path) exit { return exit{int(from)<<16 | int(to), p.state} }

// from returns the block that the exit of a loop leaves.
func (e exit) from() int { return e.id >> 16 }

// block returns the block that the exit of a loop leads to.
func (e exit) block() int { return e.id & (1<<16 - 1) }

// cheapPass is the cost, in instructions, up to which a loop's whole body is run a second time.
const cheapPass = 400

// maxUnrolled is the cost up to which a loop over a list is run element by element.
const maxUnrolled = 1500

// runLoop runs a loop as often as it takes to see all that it can do.
func (m *machine) runLoop(head int32) {
	f := m.frame
	block := &f.Func.Blocks[head]
	if f.incoming[head] == nil {
		m.blocks(head+1, block.LoopEnd) // a goto may lead into the middle
	}
	entry := f.incoming[head]
	if entry == nil {
		return
	}
	l := &loop{machine: m, head: head, block: block, first: len(m.out.Calls), outs: make([]*flow.Value, len(block.LiveOut))}
	around, replaying, start := m.surroundings, m.replaying, m.tick()
	m.tick() // for the variables that do not change in every round
	m.loop, m.repeated, m.policed = start, start, true
	l.runAndLeave(entry, start)
	m.surroundings, m.replaying = around, replaying
	for i, reg := range block.LiveOut {
		if l.outs[i] != nil {
			f.regs[reg] = l.outs[i]
		}
	}
	if m.recording() && len(m.out.Calls) > l.first {
		l.examine(entry, start)
	}
}

type loop struct {
	*machine
	head  int32
	block *sketch.Block
	// first is the index of the first call that it records.
	first int
	// outs holds the values that it leaves behind, and left and leftHit say how it has been left.
	outs          []*flow.Value
	left, leftHit bool
	// wentRound says that it can go round, and goesOn that it can do so without a failure.
	wentRound, goesOn bool
	// strays says that some way out leads elsewhere than to the block after it.
	strays bool
	// tested is the time of the latest effect whose result steers it.
	tested flow.Time
}

// runAndLeave runs the loop, and hands the path that leaves it on to the block after it.
func (l *loop) runAndLeave(entry *path, start flow.Time) {
	incoming, after := l.frame.incoming, int(l.block.LoopEnd)
	if after == len(incoming) {
		l.run(entry, start)
		return
	}
	bypass, ends := incoming[after], l.ends
	incoming[after] = nil
	if l.run(entry, start); !l.strays {
		l.rejoin(entry, incoming[after], ends)
	}
	incoming[after] = join(bypass, incoming[after])
}

func (l *loop) run(entry *path, start flow.Time) {
	from, begun := entry, l.steps
	isTable := l.overList(entry) && l.overSteps()
	isCheap := func() bool {
		return l.steps <= begun+maxUnrolled && len(l.out.Calls) == l.first && (!from.hit || entry.hit)
	}
	for n := 0; l.overList(entry) && n <= maxElements && l.steps <= l.budget && (isTable || isCheap()); n++ {
		if from = l.pass(l.marked(from, start, false), l.block.LoopEnd); from == nil {
			return
		}
	}
	steps := l.steps
	again := l.pass(l.marked(from, start, l.trial == nil), l.block.LoopEnd)
	if again == nil {
		return
	}
	l.replaying = true
	end := l.block.LoopEnd
	if l.left && l.trial == nil && l.steps-steps > cheapPass || l.steps > l.budget {
		end = l.head + 1 // enough to leave with what the body has done
	}
	next := &path{again.state, l.widened(from.values, again.values, flow.Marks{Bits: flow.Input})}
	if last := l.pass(l.marked(next, start, false), end); last != nil && (!l.left || last.hit && !l.leftHit) {
		last.mem, last.values = again.mem.Widen(last.mem, flow.Marks{Bits: flow.Input}), next.values
		l.pass(last, end)
	}
}

// overList reports whether the loop counts through a list that is in sight, so
// that running it element by element applies each option or middleware.
func (l *loop) overList(entry *path) bool {
	counts := func(v *flow.Value) bool {
		n, known := largest(v)
		return known && v.Has(flow.Length) && n <= maxElements
	}
	if slices.ContainsFunc(entry.values, counts) {
		return true
	}
	f := l.frame
	for _, in := range f.Func.Instrs[l.block.Start:l.block.End] {
		for _, arg := range in.Args {
			switch {
			case arg < 0 || in.Op == sketch.Phi:
			case arg < l.block.Start && counts(f.regs[arg]):
				return true
			case arg < l.block.Start && in.Op == sketch.Builtin && in.Name == "len" && f.regs[arg] != nil && counts(l.length(f.regs[arg])):
				return true
			}
		}
	}
	return false
}

// overSteps reports whether the loop works through a table whose rows each hold a function. It is
// run row by row whatever that costs, so that no function is given another row's settings.
func (l *loop) overSteps() bool {
	holdsFunc := func(row *flow.Value) bool {
		return row.Kind == flow.Record && slices.ContainsFunc(row.Parts, func(p flow.Part) bool { return signatureOf(p.Value) != failing })
	}
	return slices.ContainsFunc(l.instrs(), func(in sketch.Instr) bool {
		if in.Op != sketch.IndexAddr || in.Args[0] < 0 || in.Args[0] >= l.block.Start || l.frame.regs[in.Args[0]] == nil {
			return false
		}
		list := l.frame.regs[in.Args[0]]
		return list.Kind == flow.Pointer && holdsFunc(l.load(l.slot(list, "0")))
	})
}

// marked returns a path whose loop variables say that they differ from round to
// round. With vague set, the scalars among them become unknown.
func (l *loop) marked(p *path, start flow.Time, vague bool) *path {
	if l.trial != nil {
		return p
	}
	values := slices.Clone(p.values)
	for i, v := range values {
		phi := &l.frame.Func.Instrs[l.block.Start+int32(i)]
		moved := flow.Marks{Moved: start + 1}
		if phi.Flags&sketch.Induction != 0 {
			moved.Moved = start
		}
		if values[i] = v.With(moved); vague && (phi.Type.Kind.Scalar() || phi.Type.Kind == sketch.KindError) {
			values[i] = l.unknown(values[i].Marks)
			if v.Kind == flow.Text && phi.Flags&sketch.Induction != 0 {
				values[i] = l.joinTexts(v, values[i]) // each round only adds to it
			}
		}
	}
	return &path{p.state, values}
}

// widened returns after, with the scalars and lists that differ from before made unknown.
func (m *machine) widened(before, after []*flow.Value, cause flow.Marks) []*flow.Value {
	values := slices.Clone(after)
	for i, v := range after {
		size, _ := m.load(v).Slot(length)
		if size != nil && m.trial != nil && !m.trial.late && m.hit && slices.ContainsFunc(m.elements(v), m.isError) {
			continue // the failures that a batch has collected are still there when it ends
		}
		if v.ID != before[i].ID && (v.Kind == flow.Number || v.Kind == flow.Text || v.Has(flow.Length) || size != nil) {
			values[i] = m.unknown(m.scan(v).Plus(cause))
			values[i].Bits &^= flow.Length
			if start := before[i]; v.Kind == flow.Text && start.Kind == flow.Text && strings.HasPrefix(v.Text, start.Text) {
				values[i] = m.joinTexts(start, values[i])
			}
		} else if v.Kind == flow.Unknown && v.ID != before[i].ID && v.Has(flow.Random) && m.trial != nil && m.trial.late {
			values[i] = v.With(flow.Marks{Bits: flow.Volatile}) // a sum of random waits
		} else if v.Kind == flow.Record && v.ID != before[i].ID {
			values[i] = flow.Widen(before[i], v, cause)
		}
	}
	return values
}

// pass runs the loop's blocks up to end once, and returns the path that goes round.
func (l *loop) pass(entry *path, end int32) *path {
	again, exits := l.round(l.head, entry, end)
	hit := slices.ContainsFunc(exits, func(e exit) bool { return e.hit })
	if hit && !l.leftHit {
		clear(l.outs)
	}
	for _, e := range exits {
		l.strays = l.strays || e.block() != int(l.block.LoopEnd)
		l.tested = max(l.tested, e.guard.Since(entry.guard).Answered)
	}
	if len(exits) > 0 && (hit || !l.leftHit) {
		for i, reg := range l.block.LiveOut {
			l.outs[i] = flow.Join(l.outs[i], l.frame.regs[reg], flow.Marks{})
		}
		l.left, l.leftHit = true, hit
	}
	if again != nil {
		l.wentRound = true
		l.goesOn = l.goesOn || l.trial != nil || !l.frame.holdsFailure(again.guard, l.block.Start)
		for _, v := range again.values {
			l.tested = max(l.tested, v.Answered)
		}
	}
	return again
}

// round runs the blocks of a loop of the current frame once.
func (m *machine) round(head int32, entry *path, end int32) (again *path, exits []exit) {
	f := m.frame
	pass := &loopPass{head: head, end: f.Func.Blocks[head].LoopEnd}
	f.loops, f.incoming[head] = append(f.loops, pass), entry
	m.block(head)
	m.blocks(head+1, end)
	again, f.loops = f.incoming[head], f.loops[:len(f.loops)-1]
	clear(f.incoming[head:pass.end])
	return again, pass.exits
}

func (l *loop) instrs() []sketch.Instr {
	fn := l.frame.Func
	return fn.Instrs[l.block.Start:fn.Blocks[l.block.LoopEnd-1].End]
}

func isLoopBody(v *flow.Value) bool {
	c, ok := v.Entity.(*closure)
	return ok && c.made.Instr().Flags&sketch.Yield != 0
}

// iterate runs a range over a function that is out of sight, as a loop around its body.
func (m *machine) iterate(c *call, iterator *flow.Value) *flow.Value {
	body, around, first, start := c.args[0], m.surroundings, len(m.out.Calls), m.tick()
	round := func(entry *path) (*path, []exit) {
		m.resume(entry)
		item := m.scan(iterator).Plus(flow.Marks{Bits: flow.Input, Moved: m.advance()})
		again, stop := m.fork(m.callWith(c.at, body, func(sketch.Type) *flow.Value { return m.unknown(item) }))
		if m.trial != nil && m.trial.policy.Start == start {
			m.trial.paused(m, &pause{at: c.at}) // the iterator may wait
		}
		var exits []exit
		if stop != nil {
			exits = append(exits, exit{0, stop.state})
		}
		if m.resume(again); again != nil {
			var done *path
			again, done = m.fork(m.unknown(flow.Marks{Bits: flow.Volatile}))
			exits = append(exits, exit{1, done.state})
		}
		return again, exits
	}
	// Strings are items, while anything else may stand for an attempt.
	isBatch := slices.ContainsFunc(signatureOf(body).Params, func(v sketch.Var) bool { return v.Type.Kind == sketch.KindString })
	m.loop, m.repeated, m.policed = start, start, m.policed || !isBatch
	entry := m.here()
	end, exits := round(entry)
	if end != nil && !m.replaying && slices.ContainsFunc(m.out.Calls[first:], func(c *model.Call) bool { return c.Key != nil }) {
		m.replaying = true // to see which keys a later round keeps
		round(end)
		m.replaying = false
	}
	for _, e := range exits {
		end = join(end, &path{state: e.state})
	}
	if m.recording() {
		policy := &model.Policy{Kind: catalog.Retries, Form: model.Loop, At: c.at, Start: start, Chosen: true, HasContext: m.hasContext(m.frame)}
		if !isBatch {
			m.examine(&subject{policy: policy, entry: entry, round: round}, m.out.Calls[first:])
		}
		markBatch(policy, m.out.Calls[first:], func(*model.Call) bool { return false })
	}
	m.surroundings = around
	m.resume(join(end, entry))
	return flow.Nil
}

package trace

import (
	"slices"

	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// A frame is one running function.
type frame struct {
	*model.Frame
	caller *frame
	// closure is the function value that was called, if any.
	closure *closure
	regs    []*flow.Value
	// incoming holds the path that waits at each block, with the values of its phis.
	incoming []*path
	// returned joins the paths that have returned, but for those in failed, which are known to return an error.
	returned, failed *path
	defers           []*call
	loops            []*loopPass
	// goroutines lists those that it has started.
	goroutines []*goroutine
	// impatience is set once it has stopped waiting for one of them.
	impatience *impatience
	// policed says that a policy or a loop encloses the function.
	policed bool
	// parted is that of its surroundings when it was called.
	parted flow.Time
	// windsUp says that it has begun to tidy up.
	windsUp bool
	// recursions lists where the function was seen to call itself, and second says that this is such a call.
	recursions []*model.Place
	second     bool
}

func (m *machine) newFrame(at *model.Frame, args []*flow.Value) *frame {
	f := &frame{Frame: at, caller: m.frame, policed: m.policed, parted: m.parted, regs: make([]*flow.Value, len(at.Func.Instrs)), incoming: make([]*path, len(at.Func.Blocks))}
	for i := 0; at.Func.Instrs[i].Op == sketch.Param; i++ {
		if i < len(args) {
			f.regs[i] = args[i]
		} else {
			f.regs[i] = m.input()
		}
	}
	return f
}

// enclosing returns the frame of the function that a literal is written in, or nil.
func (f *frame) enclosing() *frame {
	if f.closure == nil || !f.Func.IsLiteral() {
		return nil
	}
	return f.closure.scope
}

// clone returns a copy of f in which part of the function can be run again.
func (f *frame) clone() *frame {
	return &frame{
		Frame: f.Frame, caller: f.caller, closure: f.closure, second: f.second, policed: f.policed,
		regs: slices.Clone(f.regs), incoming: make([]*path, len(f.incoming)), defers: slices.Clip(f.defers),
	}
}

// body runs a function from the current state, and returns the path on which it returns.
func (m *machine) body(f *frame) *path {
	outer := m.frame
	m.frame, f.incoming[0] = f, m.here()
	m.blocks(0, int32(len(f.Func.Blocks)))
	m.frame = outer
	if f.returned != nil && f.failed != nil {
		// What is left half built beside an error is not what callers go on with.
		f.failed.mem = f.failed.mem.Yield(f.returned.mem)
	}
	return join(f.returned, f.failed)
}

// blocks runs the blocks in [from, to) that a path has reached.
func (m *machine) blocks(from, to int32) {
	for b := from; b < to; {
		if end := m.frame.Func.Blocks[b].LoopEnd; end > 0 {
			m.runLoop(b)
			b = end
		} else {
			m.block(b)
			b++
		}
	}
}

func (m *machine) block(b int32) {
	f := m.frame
	entry := f.incoming[b]
	if entry == nil {
		return
	}
	f.incoming[b] = nil
	block := &f.Func.Blocks[b]
	copy(f.regs[block.Start:], m.resume(entry))
	m.steps += int(block.End - block.Start)
	for i := block.Start + int32(len(entry.values)); i < block.End-1 && !m.dead; i++ {
		f.regs[i] = m.eval(i, &f.Func.Instrs[i])
	}
	if !m.dead {
		m.branch(b, block)
	}
}

func (m *machine) branch(b int32, block *sketch.Block) {
	switch in := &m.frame.Func.Instrs[block.End-1]; in.Op {
	case sketch.Jump:
		m.edge(b, block.Succs[0], m.here())
	case sketch.If:
		yes, no := m.fork(m.arg(in, 0))
		m.clearTested(in, yes, no)
		m.edge(b, block.Succs[0], yes)
		m.edge(b, block.Succs[1], no)
	case sketch.Switch:
		m.cases(b, block, in)
	case sketch.Return:
		m.leave(b, in)
	case sketch.Exit:
		m.exit()
	}
}

// clearTested is told of the two paths after a test. Where a deferred function has found a
// result to be nil, it holds nil, so that one which clears the error leaves none.
func (m *machine) clearTested(branch *sketch.Instr, yes, no *path) {
	if m.deferred <= 0 || yes == nil || no == nil {
		return
	}
	instrs := m.frame.Func.Instrs
	test := &instrs[max(branch.Args[0], 0)]
	if test.Op != sketch.Binary || slices.Min(test.Args) < 0 || instrs[test.Args[1]].Op != sketch.Zero {
		return
	}
	if load := &instrs[test.Args[0]]; load.Op == sketch.Load && load.Type.Kind == sketch.KindError {
		isNil := no
		if test.Name == "==" {
			isNil = yes
		}
		if variable := m.arg(load, 0); variable.Kind == flow.Pointer && m.mem.Get(variable.ID) != nil {
			isNil.mem = isNil.mem.Set(variable.ID, flow.Nil, nil)
		}
	}
}

// exit ends the path together with the process.
func (m *machine) exit() {
	if m.drop(); m.trial != nil {
		m.trial.ended(m)
	}
}

func (m *machine) cases(b int32, block *sketch.Block, in *sketch.Instr) {
	tag := m.arg(in, 0)
	for i, target := range block.Succs {
		if in.Args[i+1] >= 0 && !m.dead {
			yes, no := m.fork(m.equal(tag, m.arg(in, i+1)))
			m.edge(b, target, yes)
			m.resume(no)
		}
	}
	if i := slices.Index(in.Args[1:], -1); i >= 0 {
		m.edge(b, block.Succs[i], m.here())
	}
}

// edge hands a path on to another block.
func (m *machine) edge(from, to int32, p *path) {
	if p == nil {
		return
	}
	f := m.frame
	target := &f.Func.Blocks[to]
	pred := slices.Index(target.Preds, from)
	for i := target.Start; f.Func.Instrs[i].Op == sketch.Phi; i++ {
		p.values = append(p.values, m.refined(&f.Func.Instrs[i], pred, p.guard))
	}
	for _, loop := range f.loops {
		if to < loop.head || to >= loop.end {
			loop.exits = append(loop.exits, leaving(from, to, p))
		}
	}
	f.incoming[to] = join(f.incoming[to], p)
}

func (m *machine) leave(b int32, in *sketch.Instr) {
	f := m.frame
	p := m.here(m.args(in)...)
	ways := &f.returned
	if n := len(p.values); n > 1 && m.trial == nil && f.Func.Sig.Fails() && m.isSet(p.values[n-1]) {
		ways = &f.failed
		// The zero values and empty clients that come with an error are not what
		// callers go on with, though they may test a flag, or a row that was not found.
		for i, v := range p.values[:n-1] {
			if t := f.Func.Sig.Results[i]; v.IsZero() && t.Kind != sketch.KindBool && (t.Kind != sketch.KindPointer || t.Equipped) {
				p.values[i] = nil
			} else if madeHere := in.Args[i] >= f.Func.Blocks[b].Start && f.Func.Instrs[in.Args[i]].Op == sketch.Alloc; madeHere && m.isBare(v) {
				p.values[i], m.bounded[originOf(m.load(v)).at.Site()] = nil, true
			}
		}
	}
	m.keepPrimed(p.values...)
	if t := m.trial; t != nil {
		if m.declines(p.values) {
			m.drop()
			return
		}
		t.left(f, b, p)
		p.hit = p.hit || m.givesUp(p.values)
		if t.late && !p.hit && f.Depth > t.policy.At.Depth && t.target.IsIn(f.Frame) && m.guard.Last().Has(flow.Volatile) {
			t.current().skipped = true
		}
	}
	*ways = join(*ways, p)
}

// arg returns an operand of an instruction.
func (m *machine) arg(in *sketch.Instr, i int) *flow.Value { return m.refined(in, i, m.guard) }

func (m *machine) args(in *sketch.Instr) []*flow.Value {
	values := make([]*flow.Value, len(in.Args))
	for i := range values {
		values[i] = m.arg(in, i)
	}
	return values
}

// refined returns an operand, with what the path has learnt of an error by testing it.
func (m *machine) refined(in *sketch.Instr, i int, guard *flow.Guard) *flow.Value {
	f, index := m.frame, in.Args[i]
	if index < 0 {
		return flow.Nil
	}
	source := &f.Func.Instrs[index]
	if f.regs[index] == nil {
		f.regs[index] = m.constant(index, source)
	}
	v := f.regs[index]
	if source.Flags&sketch.Stream != 0 {
		v = asStream(v)
		f.regs[index] = v
	}
	if source.Type.Kind != sketch.KindError || v.Kind != flow.Choice && v.Kind != flow.Unknown {
		return v
	}
	switch isNil, known := guard.Recall(equality(v, flow.Nil) | 1); {
	case !known:
		return v
	case isNil:
		return flow.Nil
	}
	set := v.Map(func(alt *flow.Value) *flow.Value {
		switch {
		case alt.IsZero():
			return nil
		case alt.Kind == flow.Unknown:
			return &flow.Value{ID: flow.Mix(alt.ID, 7), Marks: alt.Marks, Entity: present{}}
		}
		return alt
	})
	if set == nil {
		return v
	}
	return set
}

// constant evaluates an instruction that stands before the first block.
func (m *machine) constant(index int32, in *sketch.Instr) *flow.Value {
	switch in.Op {
	case sketch.Zero:
		return flow.Nil
	case sketch.Bool:
		return flow.Bool(in.Num != 0)
	case sketch.Number, sketch.Text:
		return m.frame.Literal(index)
	case sketch.Global:
		return m.global(in.Name, in.Type)
	case sketch.Closure:
		if len(in.Args) == 0 {
			return m.makeClosure(index, in)
		}
	}
	return m.input()
}

package trace

import (
	"cmp"
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// Once a loop has been run, this file works out what it goes round for.

// examine finds out whether the loop retries the calls that it made, or works through a batch.
func (l *loop) examine(entry *path, start flow.Time) {
	f := l.frame
	policy := &model.Policy{Kind: catalog.Retries, Form: model.Loop, At: f.At(l.block.End - 1), Start: start, Chosen: true, HasContext: l.hasContext(f)}
	policy.Supervised = slices.ContainsFunc(f.loops, func(outer *loopPass) bool { return isUnconditional(f.Func, outer.head) })
	calls := l.out.Calls[l.first:]
	// What changes in every round is no retry's payload.
	itemCalls := l.itemCalls(f.Func, l.block)
	getsElement := func(c *model.Call) bool { return itemCalls[c.At.Via(f.Depth).Index] }
	varies := func(c *model.Call) bool { return c.Payload.Moved == start || getsElement(c) }
	steady := func() []*model.Call { return slices.DeleteFunc(slices.Clone(calls), varies) }
	if nearest := l.candidates(policy, calls); l.tested > start && len(nearest) > 0 && !varies(nearest[0]) && !l.prompts(l.instrs()) {
		earlier := l.callsBefore()
		l.machine.examine(&subject{policy: policy, frame: f, entry: entry, earlier: earlier, round: func(entry *path) (*path, []exit) {
			l.frame = f.clone()
			l.trial.frame = l.frame
			again, exits := l.throughStates(entry)
			return again, append(exits, l.trial.current().fatal...)
		}}, steady())
		noteFirstAttempts(policy, earlier, calls)
	}
	if !l.wentRound {
		l.findSwallowed(policy, steady())
	}
	l.findUncounted(policy, calls)
	if l.wentRound && !l.goesOn {
		// In a loop that ends with its first success, a count that is sent along only numbers the attempts.
		calls = slices.DeleteFunc(slices.Clone(calls), func(c *model.Call) bool { return !getsElement(c) })
	}
	markBatch(policy, calls, getsElement)
}

// throughStates runs one round of a trial. That of a state machine lasts until it comes to the effect.
func (l *loop) throughStates(entry *path) (again *path, exits []exit) {
	const maxStates = 6
	for n := 0; n == 0 || n < maxStates && again != nil && !again.hit && l.isStateMachine(); n++ {
		if n > 0 && len(l.trial.rounds) == 1 {
			l.trial.current().before, l.trial.current().routine = nil, nil // the states that it starts with are no part of an attempt
		}
		var left []exit
		again, left = l.round(l.head, cmp.Or(again, entry), l.block.LoopEnd)
		exits = append(exits, left...)
	}
	return again, exits
}

// isStateMachine reports whether the loop starts by switching on one of its own variables, or on a field.
func (l *loop) isStateMachine() bool {
	fn := l.frame.Func
	return slices.ContainsFunc(fn.Blocks[l.head:min(l.head+2, l.block.LoopEnd)], func(b sketch.Block) bool {
		branch := &fn.Instrs[b.End-1]
		if branch.Op != sketch.Switch || branch.Args[0] < 0 {
			return false
		}
		state := &fn.Instrs[branch.Args[0]]
		return state.Op == sketch.Phi && state.Flags&sketch.Induction == 0 || readsField(fn, state)
	})
}

// noteFirstAttempts finds the calls before a retry's loop that are its first attempt:
//
//	err := send()
//	for i := 0; err != nil && i < 3; i++ { err = send() }
func noteFirstAttempts(policy *model.Policy, earlier, calls []*model.Call) {
	for _, c := range calls {
		if !c.IsUnder(policy) {
			continue
		}
		for _, e := range earlier {
			if isSameWork(e, c) {
				c.First = e.At
			}
		}
	}
}

// prompts reports whether code asks a person, who then decides what the next round does.
func (m *machine) prompts(instrs []sketch.Instr) bool {
	asks := func(call *sketch.Instr) bool {
		return call.Sig != nil && catalog.Matches(catalog.Prompting, call.Sig.Local())
	}
	return slices.ContainsFunc(instrs, func(in sketch.Instr) bool {
		return in.Op == sketch.Call && (asks(&in) || asks(m.behind(&in)))
	})
}

// isUnconditional reports whether a loop has no condition and nothing to range over.
func isUnconditional(fn *sketch.Func, head int32) bool {
	block := &fn.Blocks[head]
	return !slices.ContainsFunc(block.Succs, func(b int32) bool { return b < head || b >= block.LoopEnd })
}

// testsCount reports whether a block ends by comparing a variable that every round steps by a constant.
func testsCount(fn *sketch.Func, block int) bool {
	branch := &fn.Instrs[fn.Blocks[block].End-1]
	if branch.Op != sketch.If || branch.Args[0] < 0 {
		return false
	}
	isStep := func(i int32) bool {
		in := &fn.Instrs[max(i, 0)]
		return in.Op == sketch.Binary && in.Args[0] >= 0 && fn.Instrs[in.Args[0]].Flags&sketch.Induction != 0 && fn.Instrs[max(in.Args[1], 0)].Op == sketch.Number
	}
	test := &fn.Instrs[branch.Args[0]]
	return test.Op == sketch.Binary && slices.ContainsFunc(test.Args, func(arg int32) bool {
		return isStep(arg) || arg >= 0 && fn.Instrs[arg].Flags&sketch.Induction != 0 && slices.ContainsFunc(fn.Instrs[arg].Args, isStep)
	})
}

// asksContext reports whether a block asks why a context has ended.
func (m *machine) asksContext(fn *sketch.Func, block int) bool {
	return slices.ContainsFunc(fn.Instrs[fn.Blocks[block].Start:fn.Blocks[block].End], func(in sketch.Instr) bool {
		return in.Sig != nil && catalog.Matches(catalog.ContextCauses, m.behind(&in).Sig.Symbol())
	})
}

// findSwallowed marks a loop that would go round on an error from a function that never returns one.
func (l *loop) findSwallowed(policy *model.Policy, calls []*model.Call) {
	for _, c := range calls {
		if c.Forked > policy.Start {
			continue // a goroutine's error is not its function's to return
		}
		if at := c.At.Chain()[l.frame.Depth]; c.Seen() && at != c.At && at.Instr().Sig != nil && at.Instr().Sig.Fails() && c.Payload.Moved < policy.Start {
			if result := l.frame.regs[at.Index]; result != nil && lastOf(result).IsZero() && l.goesRoundOn(at.Index) && l.writesAttempt(at, c) {
				policy.Dead = model.Swallowed
				c.Stack = append(c.Stack, model.Layer{Policy: policy})
			}
		}
	}
}

// findUncounted marks the loop of a retry helper whose settings give a wait, and leave out the count that it goes by.
func (l *loop) findUncounted(policy *model.Policy, calls []*model.Call) {
	f := l.frame
	if policy.Dead != model.Alive || !f.Func.Sig.TakesFunc() || slices.ContainsFunc(calls, func(c *model.Call) bool { return c.IsUnder(policy) || c.Untried }) {
		return
	}
	isUnset := func(in sketch.Instr) bool {
		if in.Op != sketch.Field && in.Op != sketch.FieldAddr || in.Type.Kind != sketch.KindInt || !catalog.IsRoundName(in.Name) || in.Args[0] < 0 || f.regs[in.Args[0]] == nil {
			return false
		}
		s := settings{record: l.load(f.regs[in.Args[0]])}
		return s.inSight() && s.given(in.Name) == nil && (!s.record.Has(flow.Shared) || l.isNeverSet(in.Key)) && slices.ContainsFunc(s.record.Parts, isWaitField) && !singlesOutZero(f.Func, in.Key)
	}
	if !slices.ContainsFunc(l.instrs(), isUnset) {
		return
	}
	for _, c := range calls {
		if c.Seen() {
			policy.Dead, c.Stack = model.CountUnset, append(c.Stack, model.Layer{Policy: policy})
		}
	}
}

// singlesOutZero reports whether a function compares a field with a constant, and so gives zero a meaning of its own.
func singlesOutZero(fn *sketch.Func, field string) bool {
	return slices.ContainsFunc(fn.Instrs, func(in sketch.Instr) bool {
		isField := func(operand int32) bool { return slices.Equal(settingsIn(fn, operand), []string{field}) }
		isConstant := func(operand int32) bool {
			return fn.BlockOf(operand) < 0 && fn.Instrs[max(operand, 0)].Op != sketch.Param
		}
		return in.Op == sketch.Binary && in.Type.Kind == sketch.KindBool && slices.ContainsFunc(in.Args, isField) && slices.ContainsFunc(in.Args, isConstant)
	})
}

func isWaitField(field flow.Part) bool {
	return catalog.Waiting.In(field.Name) && !field.Value.IsZero() || isWholeMilliseconds(field.Value)
}

// writesAttempt reports whether this package has written the loop, or the
// function that the loop is given to repeat. A method that it merely has behind
// another package's retry need not be able to fail.
func (l *loop) writesAttempt(at *model.Place, c *model.Call) bool {
	below := c.At.Chain()[at.Depth+1:]
	return l.own(at) || l.own(below[0]) || slices.ContainsFunc(below, func(p *model.Place) bool { return l.own(p) && p.Func.IsLiteral() })
}

// goesRoundOn reports whether the loop tests the error of a call, and goes on only if there is one.
func (l *loop) goesRoundOn(call int32) bool {
	fn := l.frame.Func
	isResult := func(i int32) bool {
		return i == call || i >= 0 && fn.Instrs[i].Op == sketch.Extract && fn.Instrs[i].Args[0] == call
	}
	inside := func(b int32) bool { return l.head <= b && b < l.block.LoopEnd }
	return slices.ContainsFunc(fn.Blocks[l.head:l.block.LoopEnd], func(b sketch.Block) bool {
		branch := &fn.Instrs[b.End-1]
		if branch.Op != sketch.If || branch.Args[0] < 0 {
			return false
		}
		test := &fn.Instrs[branch.Args[0]]
		if test.Op != sketch.Binary || !slices.ContainsFunc(test.Args, isResult) {
			return false
		}
		failed, worked := b.Succs[0], b.Succs[1]
		if test.Name == "==" {
			failed, worked = worked, failed
		}
		return inside(failed) && !inside(worked)
	})
}

// callsBefore returns the calls that the function made just before the loop, which may be its first attempt.
func (l *loop) callsBefore() []*model.Call {
	from := l.first
	for from > 0 && l.first-from < maxTried && l.out.Calls[from-1].At.IsIn(l.frame.Frame) {
		from--
	}
	return slices.DeleteFunc(slices.Clone(l.out.Calls[from:l.first]), func(c *model.Call) bool {
		return !leadsTo(l.frame.Func, l.frame.Func.BlockOf(c.At.Chain()[l.frame.Depth].Index), int(l.head)) // it lies in another branch
	})
}

// leadsTo reports whether one block can come before a later one without a loop going round.
func leadsTo(fn *sketch.Func, from, to int) bool {
	reached := map[int32]bool{int32(from): true}
	for b := max(from, 0); b < to; b++ {
		for _, next := range fn.Blocks[b].Succs {
			reached[next] = reached[next] || reached[int32(b)]
		}
	}
	return reached[int32(to)]
}

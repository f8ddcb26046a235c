package trace

import (
	"math"
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// A call that is given the loop's own element of a list is made for one item or
// one server after another, whatever becomes of the element further down.

// itemCalls returns the calls in a loop that are given its element, or that come after
// a test of it or a setting made from it. A list of plain numbers does not count, since it may hold a retry's waits.
func (m *machine) itemCalls(fn *sketch.Func, head *sketch.Block) map[int32]bool {
	if calls, ok := m.batches[head]; ok {
		return calls
	}
	// These hold the instructions that count the rounds, point to the element, hold it, and say something of it.
	counts, points, holds, tells := map[int32]bool{}, map[int32]bool{}, map[int32]bool{}, map[int32]bool{}
	calls, iterator, tested := map[int32]bool{}, m.iteratorOf(fn, head), false
	among := func(args []int32, set map[int32]bool) bool {
		return slices.ContainsFunc(args, func(arg int32) bool { return set[arg] })
	}
	for i := head.Start; i < fn.Blocks[head.LoopEnd-1].End; i++ {
		in := &fn.Instrs[i]
		switch in.Op {
		case sketch.Phi, sketch.Binary, sketch.Copy:
			counts[i] = in.Type.Kind == sketch.KindInt && (i < head.End && in.Op == sketch.Phi && !mayStay(fn, i) || among(in.Args, counts))
		case sketch.IndexAddr:
			list := in.Args[0]
			isQueue := head.Start <= list && list < head.End && fn.Instrs[list].Op == sketch.Phi && !mayStay(fn, list)
			points[i] = counts[in.Args[1]] || isQueue
		case sketch.FieldAddr:
			points[i] = points[in.Args[0]]
		case sketch.Store:
			if target := in.Args[0]; target >= head.Start && holds[in.Args[1]] {
				holds[target] = true
				if part := &fn.Instrs[target]; part.Op == sketch.FieldAddr || part.Op == sketch.IndexAddr {
					holds[part.Args[0]] = true
					tested = tested || part.Op == sketch.FieldAddr && catalog.FindType(fn.Instrs[part.Args[0]].Type.Name) != nil
				}
			}
		case sketch.If:
			tested = tested || tells[in.Args[0]]
		case sketch.Switch:
			tested = tested || holds[in.Args[0]]
		case sketch.Call, sketch.Invoke, sketch.Dynamic:
			calls[i] = tested || among(in.Args, holds)
			tested = tested || calls[i] && in.Sig != nil && isSetter(in.Sig)
		}
		picks := in.Op == sketch.Load && points[in.Args[0]] || in.Op == sketch.Index && counts[in.Args[1]] || in.Op == sketch.Next && i < head.End
		counts[i] = counts[i] || picks && in.Type.Kind == sketch.KindInt // as in a shuffled list of indexes
		picks = picks || in.Sig != nil && in.Op != sketch.Closure && (m.handsOutElement(in.Sig) || slices.Contains(in.Args, iterator))
		if in.Op == sketch.Phi && slices.ContainsFunc(in.Args, func(arg int32) bool { return !holds[arg] }) {
			continue // an element that is kept for another round
		}
		if mayBeElement(fn, in) {
			holds[i] = picks || among(in.Args, holds)
		} else if in.Type.Kind == sketch.KindBool || in.Op == sketch.Builtin {
			tells[i] = among(in.Args, holds) || among(in.Args, tells)
		}
	}
	m.batches[head] = calls
	return calls
}

// isSetter reports whether a function gives a request, a client or a context a setting: it is named so, or takes a request and returns nothing.
func isSetter(sig *sketch.Signature) bool {
	return catalog.Configuring.Starts(sig.Name) || len(sig.Results) == 0 && slices.ContainsFunc(sig.Params, func(v sketch.Var) bool {
		return v.Type.Name == catalog.HTTPRequest || v.Type.Name == catalog.HTTPHeader
	})
}

// mayBeElement reports whether a value is of a kind that tells items apart. A
// number does so only in a record or with a type of its own.
func mayBeElement(fn *sketch.Func, in *sketch.Instr) bool {
	switch kind := in.Type.Kind; kind {
	case sketch.KindInt:
		return in.Type.Name != "" || readsField(fn, in)
	case sketch.KindError, sketch.KindContext:
		return false
	default:
		return kind == sketch.KindString || kind == 0 || !kind.Scalar()
	}
}

// iteratorOf returns it in "for it.Next()" if a call has made it, and else an index that no operand has.
func (m *machine) iteratorOf(fn *sketch.Func, head *sketch.Block) int32 {
	for _, in := range fn.Instrs[head.Start:head.End] {
		isNext := func(sig *sketch.Signature) bool { return sig != nil && sig.Name == "Next" && sig.Recv != "" }
		if in.Op == sketch.Closure || in.Type.Kind != sketch.KindBool || len(in.Args) == 0 || !isNext(in.Sig) && !isNext(m.behind(&in).Sig) {
			continue
		}
		it := in.Args[0]
		for it >= 0 && (fn.Instrs[it].Op == sketch.Load || fn.Instrs[it].Op == sketch.FieldAddr) {
			it = fn.Instrs[it].Args[0] // Next may be that of an embedded field
		}
		if it >= 0 && (fn.Instrs[it].Sig != nil || fn.Instrs[it].Op == sketch.Extract) {
			return it
		}
	}
	return math.MinInt32
}

func readsField(fn *sketch.Func, in *sketch.Instr) bool {
	return in.Op == sketch.Field || in.Op == sketch.FieldAddr || in.Op == sketch.Load && in.Args[0] >= 0 && fn.Instrs[in.Args[0]].Op == sketch.FieldAddr
}

// mayStay reports whether some way round a loop leaves one of its variables as it was.
func mayStay(fn *sketch.Func, variable int32) bool {
	for merges, i := []int32{variable}, 0; i < len(merges); i++ {
		for _, arg := range fn.Instrs[merges[i]].Args {
			if arg == variable {
				return true
			}
			if arg > variable && fn.Instrs[arg].Op == sketch.Phi && !slices.Contains(merges, arg) {
				merges = append(merges, arg)
			}
		}
	}
	return false
}

// handsOutElement reports whether a function, or one whose result it passes straight on, is named for picking an element.
func (m *machine) handsOutElement(sig *sketch.Signature) bool {
	picks := func(sig *sketch.Signature) bool {
		return sig != nil && len(sig.Results) > 0 && picksElement(sig) && !m.calleeOf(sig).does(catalog.Generate)
	}
	if picks(sig) {
		return true
	}
	fn := m.calleeOf(sig).fn
	return fn != nil && len(fn.Blocks) == 1 && slices.ContainsFunc(fn.Instrs[len(fn.Instrs)-1].Args, func(result int32) bool {
		return result >= 0 && picks(fn.Instrs[result].Sig)
	})
}

func picksElement(sig *sketch.Signature) bool {
	result := sig.Results[0]
	_, typ := catalog.Split(result.Name)
	return (result.Kind == sketch.KindString || !result.Kind.Scalar() && result.Kind != sketch.KindError) && catalog.Picks(sig.Recv, sig.Name) || catalog.PicksServer(sig.Name, typ)
}

// isForItem reports whether every loop around a call of a running function gives it an element.
func (m *machine) isForItem(f *frame, call int32) bool {
	return len(f.loops) > 0 && !slices.ContainsFunc(f.loops, func(l *loopPass) bool { return !m.itemCalls(f.Func, &f.Func.Blocks[l.head])[call] })
}

// markBatch notes the calls that a loop makes for one item after another.
func markBatch(policy *model.Policy, calls []*model.Call, getsElement func(*model.Call) bool) {
	start := policy.Start
	for _, c := range calls {
		if c.Batch == nil && !c.IsUnder(policy) && !c.Rerouted && !isStep(policy, c) && (c.Payload.Moved == start || c.Payload.Moved == start+1 || getsElement(c)) {
			c.Batch = policy
		}
	}
}

// isStep reports whether a loop comes to a call through one of several functions that were listed before it, each once.
func isStep(loop *model.Policy, c *model.Call) bool {
	chain := c.At.Chain()
	if len(chain) <= loop.At.Depth+1 {
		return false
	}
	call, made := chain[loop.At.Depth].Instr(), chain[loop.At.Depth+1].Made
	return call.Op == sketch.Dynamic && made != nil && !made.Func.IsInLoop(made.Index) && loop.At.Func.IsInLoop(call.Args[0])
}

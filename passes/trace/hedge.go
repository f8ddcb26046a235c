package trace

import (
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// A hedge that is written by hand has no loop to put on trial. It is known by its shape:
//
//	go send()
//	select {
//	case r := <-results:
//		return r
//	case <-time.After(delay):
//		go send()
//	}

// An impatience is the case in which a timer ends a select's wait for an answer.
type impatience struct {
	selection *model.Place
	block     int32
	time      flow.Time
}

// noteImpatience is told of each select with a timer. One in a loop starts a periodic job.
func (m *machine) noteImpatience(selection *model.Place, channels []*flow.Value) {
	fn := selection.Func
	cases := fn.Blocks[fn.BlockOf(selection.Index)].Succs
	timer := slices.IndexFunc(channels, isAlarm)
	isAnswered := func(channel *flow.Value) bool { return m.filled(channel) != nil }
	if timer < len(cases) && len(m.frame.loops) == 0 && slices.ContainsFunc(channels, isAnswered) {
		m.frame.impatience = &impatience{selection, cases[timer], m.tick()}
		m.thorough = true // a second launch repeats calls that have been followed
	}
}

func isAlarm(channel *flow.Value) bool {
	_, is := channel.Entity.(*alarm)
	return is
}

// findHedges marks those of a function's calls that it starts once more, in the same words, when the first is slow.
func (m *machine) findHedges(wait *impatience, start flow.Time, calls []*model.Call) {
	fn, depth := wait.selection.Func, wait.selection.Depth
	for _, second := range calls {
		again := second.At.Via(depth)
		if second.Forked < wait.time || second.Payload.Moved > start || !fn.Precedes(fn.Blocks[wait.block].Start, again.Index) {
			continue
		}
		isRepeat := slices.ContainsFunc(calls, func(first *model.Call) bool {
			return start < first.Forked && first.Forked < wait.time && first.Sent.Site() == second.Sent.Site() && first.Safety == second.Safety &&
				isSameSpelling(fn, first.At.Via(depth).Index, again.Index)
		})
		if !isRepeat {
			continue
		}
		repeat := &model.Repeat{After: catalog.Of(catalog.Timeout), Attempts: 2, Wait: &model.Wait{At: wait.selection, Within: wait.selection.Frame}}
		if second.Key != nil {
			compareKeys(repeat, &sighting{time: wait.time}, &sighting{keys: []*model.Key{second.Key}})
		}
		policy := &model.Policy{Kind: catalog.Hedge, Form: model.Race, Library: "hand-written", At: again, Start: start, Chosen: true}
		second.Stack = append(second.Stack, model.Layer{Policy: policy, Repeat: repeat})
	}
}

// isSameSpelling reports whether two instructions do the same with the same variables and fields.
func isSameSpelling(fn *sketch.Func, a, b int32) bool {
	if a == b || a < 0 || b < 0 {
		return a == b
	}
	x, y := &fn.Instrs[a], &fn.Instrs[b]
	isRead := x.Op == sketch.Load || x.Op == sketch.FieldAddr || x.Op == sketch.Field
	isLaunch := x.Op != sketch.Closure && x.Sig != nil && (x.Flags&sketch.Go != 0 || len(x.Sig.Results) == 0)
	return (isRead || isLaunch) && x.Op == y.Op && x.Name == y.Name &&
		slices.EqualFunc(x.Args, y.Args, func(a, b int32) bool { return isSameSpelling(fn, a, b) })
}

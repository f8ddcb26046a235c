package trace

import (
	"slices"
	"time"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// Once a retry is known to repeat a failure, further rounds show how often it does, and after what wait.

// count plays on to learn how many attempts are made, and whether anything ends them.
func (x *examination) count(h hearing, c *model.Call, wait *model.Wait, exact bool) (attempts int, endless bool) {
	repeat := x.repeat(c.At)
	ends := func(r *round) bool {
		return slices.ContainsFunc(r.exits, func(e exit) bool {
			// The count may be kept in a store.
			isStored := func(s *sighting) bool { return s.protocol.Stores() && s.time == e.guard.Last().Answered }
			return e.guard.Since(r.entry.guard).Has(flow.Volatile) || slices.ContainsFunc(r.after, isStored)
		})
	}
	goesOn := func(r *round) bool {
		return r.hit != nil && r.again != nil && !r.skipped && !ends(r) && h.steps <= h.budget
	}
	// Look ahead with the counters unknown: if even then nothing leads out, there is no cap.
	// A flag that is set from them ends the round after.
	played := h.rounds
	h.late = true
	if h.play() {
		late := h.current()
		h.late = false
		repeat.Patient = repeat.Patient || !x.subject.capped && late.again != nil && late.endsOnSignalOnly()
		endless = !x.subject.capped && goesOn(late) && h.play() && goesOn(h.current())
		if wait != nil {
			wait.AfterLast = wait.Deaf && sleepsBeforeLeaving(late)
		}
	}
	if h.late, h.rounds = false, slices.Clip(played); endless || !exact {
		return catalog.Unset, endless
	}
	// A helper whose cap has twice been too high to count is not asked for it again.
	limit := flow.Mix(x.terms(c), uint64(h.outcome))
	if x.uncounted[limit] >= 2 {
		return catalog.Unset, false
	}
	// A way out that is neither certain nor impossible is a cap that is not known.
	for more := true; more; {
		more = len(h.rounds) <= maxCounted && h.current().hit != nil && (len(h.rounds) < 6 || !ends(h.current())) && h.play()
	}
	last := h.current()
	if last.hit != nil && last.again != nil || h.steps > h.budget {
		x.uncounted[limit]++
		return catalog.Unset, false
	}
	if attempts = len(h.rounds); last.hit == nil {
		attempts, last = attempts-1, h.rounds[len(h.rounds)-2]
	}
	if wait != nil {
		paused := last.again != nil && last.again.paused || slices.ContainsFunc(last.exits, func(e exit) bool { return e.paused })
		wait.AfterLast = slices.ContainsFunc(last.late, isWait) && paused
	}
	if slices.ContainsFunc(x.subject.earlier, func(e *model.Call) bool { return isSameWork(e, c) }) {
		attempts++
	}
	return attempts, false
}

// startsBeyond reports whether an operand is a loop's counter that starts above a constant, and only goes up.
func (m *machine) startsBeyond(operand int32, limit *flow.Value) bool {
	instrs := m.frame.Func.Instrs
	n, known := limit.Number()
	if operand < 0 || instrs[operand].Flags&sketch.Induction == 0 || !known || limit.Has(flow.Shared|flow.Length) || limit.Moved > 0 {
		return false
	}
	isAbove := func(i int32, n float64) bool { return i >= 0 && instrs[i].Op == sketch.Number && instrs[i].Num > n }
	return !slices.ContainsFunc(instrs[operand].Args, func(arg int32) bool {
		step := &instrs[max(arg, 0)]
		return !isAbove(arg, n) && (step.Op != sketch.Binary || step.Name != "+" || step.Args[0] != operand || !isAbove(step.Args[1], 0))
	})
}

// endsOnSignalOnly reports whether a round has ways out, and takes each because a channel says so.
func (r *round) endsOnSignalOnly() bool {
	return len(r.exits) > 0 && !slices.ContainsFunc(r.exits, func(e exit) bool { return !e.guard.Last().Has(flow.Signalled) })
}

// isSameWork reports whether two calls have one effect, and are asked for through one function or written out alike.
func isSameWork(a, b *model.Call) bool {
	x, y := a.Sent.InProject().Instr(), b.Sent.InProject().Instr()
	// One helper may build the same URL anew, though if it reads it is as likely to be given another.
	isSameResource := a.Address == b.Address || a.Safety != model.Read && a.Sent.Site() == b.Sent.Site()
	return a.Effect == b.Effect && isSameResource && (a.Seen() || a.At.Site() == b.At.Site()) && (!a.Sent.Func.Dependency || x.Name == y.Name)
}

// sleepsBeforeLeaving reports whether every way out by the cap comes after a wait.
func sleepsBeforeLeaving(r *round) bool {
	return len(r.exits) > 0 && !slices.ContainsFunc(r.exits, func(e exit) bool { return !e.paused })
}

// cancellable reports whether the end of its contexts stops the retry.
func (x *examination) cancellable(c *model.Call, outcome catalog.Outcome) bool {
	t := x.try(x.subject, c, outcome, func(h hearing) {
		h.play()
		h.cancelled = true
		h.play()
		h.play() // a flag that one round sets ends the next
	})
	return slices.ContainsFunc(t.rounds[min(1, len(t.rounds)-1):], func(r *round) bool {
		return r.again == nil || slices.ContainsFunc(r.exits, func(e exit) bool {
			return e.guard.Since(r.entry.guard).Has(flow.Volatile | flow.Judged)
		})
	})
}

func isWait(p *pause) bool { return p.duration == nil || !p.duration.IsZero() }

// waitBetween describes the wait between attempts. One that starts at zero, or is left out the first time, counts.
func waitBetween(h hearing) *model.Wait {
	one, two := h.rounds[0], h.rounds[1]
	pauses := slices.Concat(one.late, two.early)
	if !slices.ContainsFunc(pauses, isWait) {
		pauses = slices.Clone(two.late)
	}
	if pauses = slices.DeleteFunc(pauses, func(p *pause) bool { return !isWait(p) }); len(pauses) == 0 {
		return nil
	}
	wait := &model.Wait{At: pauses[0].at, Within: h.policy.At.Frame, Fixed: true}
	for _, p := range pauses {
		wait.Holds = append(wait.Holds, p.holds...)
		if p.duration == nil {
			wait.Fixed = false
			continue
		}
		if n, _ := p.duration.Number(); wait.First == 0 {
			wait.At, wait.First, wait.Deaf = p.at, time.Duration(n), p.deaf
			if p.duration.Kind != flow.Number {
				wait.First = 0
			}
		}
		wait.Fixed = wait.Fixed && !p.duration.Has(flow.Random|flow.Clock|flow.Answer|flow.Verdict|flow.Hidden|flow.Judged)
	}
	wait.Restarted = slices.ContainsFunc(slices.Concat(two.early, two.late), func(p *pause) bool { return p.duration != nil && p.duration.Has(flow.Restarted) })
	for at, result := range one.growths {
		wait.Restarted = wait.Restarted || two.growths[at] == result && isSteady(one, two)
	}
	return wait
}

// isSteady reports whether two rounds wait for the same known times.
func isSteady(one, two *round) bool {
	return slices.EqualFunc(slices.Concat(one.early, one.late), slices.Concat(two.early, two.late), func(a, b *pause) bool {
		return a.duration != nil && b.duration != nil && (a.duration.ID == b.duration.ID || a.duration.Has(flow.Random))
	})
}

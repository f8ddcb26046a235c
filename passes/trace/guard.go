package trace

import (
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// A write that is not idempotent can still be safe to repeat, by what the code
// does around it. This file recognises those ways.

// guards reports whether the round runs one of its earlier effects only after
// asking how things stand, or after clearing away what the last attempt wrote.
func (r *round) guards(i int) bool {
	decided := r.before[i].guard.Since(r.entry.guard)
	return decided.Has(flow.Answer) && informs(r.before[:i], decided) || clears(r.before[:i], r.before[i])
}

// informs reports whether one of the effects is a look-up or a claim whose answer a decision may rest on.
func informs(effects []*sighting, decided flow.Marks) bool {
	return slices.ContainsFunc(effects, func(s *sighting) bool {
		return s.inquiry && s.time <= decided.Answered || s.claims && s.time == decided.Answered
	})
}

// clears reports whether one of the effects empties what a write then adds to, or lets only a first attempt get that far.
func clears(effects []*sighting, write *sighting) bool {
	return slices.ContainsFunc(effects, func(s *sighting) bool { return s.clears && s.store == write.store || s.once })
}

// noteTurned is told of a constant that replaces a field's value. If the path has found the field to be
// something else, as in "if !o.Sent { send(); o.Sent = true }", later rounds find the constant either way.
func (m *machine) noteTurned(old, constant *flow.Value, kind sketch.Kind) {
	same := &flow.Value{ID: equality(old, constant)}
	if kind == sketch.KindBool {
		if same.ID = old.ID; constant.IsZero() {
			same.ID ^= 1
		}
	}
	if holds, known := m.truth(same); old.Kind == flow.Unknown && known && !holds {
		m.trial.turned[same.ID|1] = same.ID&1 == 0
	}
}

// A tick is an entry that notes an item as done, as in "sent[id] = true".
type tick struct {
	value *flow.Value
	round int
}

// noteTicked is told of every entry that is stored in a map.
func (m *machine) noteTicked(update *sketch.Instr) {
	t, table, v := m.trial, m.arg(update, 0), m.arg(update, 2)
	if t == nil || update.Args[2] < 0 || !isOld(table, t.start) {
		return
	}
	stored, entry := &m.frame.Func.Instrs[update.Args[2]], flow.Mix(table.ID, m.arg(update, 1).ID)
	if isTick := stored.Op == sketch.Bool && !v.IsZero() || stored.Type.Kind == sketch.KindStruct && v.IsZero(); isTick && t.ticked[entry].value == nil {
		t.ticked[entry] = tick{v, len(t.rounds)}
	}
}

// tickOf returns the entry that an earlier round has set for an item, or nil.
func (t *trial) tickOf(table, key *flow.Value) *flow.Value {
	if t == nil {
		return nil
	}
	if set := t.ticked[flow.Mix(table.ID, key.ID)]; set.round < len(t.rounds) {
		return set.value
	}
	return nil
}

// isAnchored reports whether a call's transaction inserts a row whose id was
// fixed before the retry. A repeat fails there, and is undone whole.
func (x *examination) isAnchored(c *model.Call, one, two *round) bool {
	return c.Transaction > 0 && slices.ContainsFunc(two.before, func(s *sighting) bool {
		var keys model.Repeat
		compareKeys(&keys, one.before[0], s)
		return keys.Key != nil && slices.ContainsFunc(x.calls, func(other *model.Call) bool {
			return other.At == s.at && other.Transaction == c.Transaction && other.Safety == model.Unsafe
		})
	})
}

// acceptsDuplicate reports whether the attempt singles out "already exists" and
// takes it for success. Its author then relies on a unique key.
func (x *examination) acceptsDuplicate(c *model.Call) bool {
	outcome := catalog.Duplicate
	if c.Protocol == catalog.HTTP {
		outcome = catalog.Conflict
	}
	t := x.try(x.subject, c, outcome, func(h hearing) { h.play() })
	if first := t.rounds[0]; first.hit == nil || t.alike.Has(catalog.Status400) || first.again != nil && first.again.hit {
		return false
	}
	return t.accepted || t.policy.Form == model.Loop && t.frame != nil && slices.ContainsFunc(t.rounds[0].exits, func(e exit) bool {
		return e.hit && e.id >= 0 && returnsNil(t.frame.Func, e.block())
	})
}

// returnsNil reports whether a block ends its function with no error.
func returnsNil(fn *sketch.Func, block int) bool {
	last := &fn.Instrs[fn.Blocks[block].End-1]
	if last.Op != sketch.Return || !fn.Sig.Fails() {
		return false
	}
	err := last.Args[len(last.Args)-1]
	return err >= 0 && fn.Instrs[err].Op == sketch.Zero
}

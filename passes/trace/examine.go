package trace

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

const (
	// maxTried bounds the effects that are tried for one retry, and maxUnseen
	// the calls that are tried where no effect is in sight.
	maxTried  = 16
	maxUnseen = 3
	// maxTriedDepth bounds the calls between a retry and a harmless effect that is tried.
	maxTriedDepth = 6
	// headroom is the number of calls below an effect's level that a trial needs for the helpers beside it.
	headroom = 3
	// maxCounted is the number of attempts up to which a hand-written retry is counted.
	maxCounted = 32
)

// examine tries a would-be retry with each of the calls that it made, and adds
// it to the stack of those that it sends again.
func (m *machine) examine(s *subject, calls []*model.Call) {
	if s.entry == nil {
		return
	}
	x := &examination{machine: m, subject: s, calls: calls, repeats: map[*model.Place]*model.Repeat{}}
	before, misses := m.tried, map[*model.Place]int{}
	for _, c := range m.candidates(s.policy, calls) {
		if m.tried > trialsBudget {
			m.cut, m.adjourned = true, m.tick()
			break
		}
		if m.tried-before > trialBudget && len(x.repeats) == 0 {
			break // a large loop that retries none of its nearest effects
		}
		// An effect that lies deeper in a call that is not retried is not retried either.
		via := c.At.Via(s.policy.At.Depth)
		if s.policy.Form <= model.Recursion && misses[via] >= 2 {
			continue
		}
		if len(x.repeats) > 0 && c.At.Depth > s.policy.At.Depth+maxTriedDepth && c.Safety == model.Read && c.Sent.Func.Dependency {
			continue // a token or the like, fetched on the way to what is retried
		}
		misses[via]++
		// A loop that has twice been found not to repeat a call is not asked again.
		way := m.way(s, c)
		if m.denials[way] >= 2 {
			continue
		}
		question, isCramped := m.question(s, c, way), c.At.Depth > maxDepth-headroom
		if isCramped {
			question = 0 // what is cut off at this depth says nothing of the same retry when it is reached directly
		}
		if r, asked := m.answers[question]; asked && question != 0 {
			if r != nil && x.repeats[c.At] == nil {
				x.repeats[c.At] = new(*r)
			}
		} else if chore := x.chore(c); m.chores[chore] == maxChores {
			c.Untried = true
			continue
		} else {
			x.effect(c)
			x.remember(question, c)
			x.noteChore(chore, x.repeats[c.At])
		}
		if x.repeats[c.At] != nil {
			misses[via], m.denials[way] = -maxTried, math.MinInt
		} else if s.policy.Form <= model.Recursion && !isCramped {
			m.denials[way]++
		}
	}
	for _, c := range calls {
		if r := x.repeats[c.At]; r != nil {
			policy := s.policy
			if isInternal(policy, c) {
				policy = new(*policy)
				policy.Chosen = false
			}
			c.Stack = append(c.Stack, model.Layer{Policy: policy, Repeat: r})
		}
	}
}

type examination struct {
	*machine
	subject *subject
	calls   []*model.Call
	repeats map[*model.Place]*model.Repeat
}

// remember keeps what the trials found of a call, unless they found more than an answer can hold.
func (x *examination) remember(question uint64, c *model.Call) {
	r := x.repeats[c.At]
	redone := func(other *model.Call) bool {
		return other.Safety == model.Unsafe && other.Sent != c.Sent && x.repeats[other.At] != nil && x.repeats[other.At].Later == c
	}
	switch {
	case r == nil:
		x.answers[question] = nil
	case r.FreshKey == nil && !slices.ContainsFunc(x.calls, redone):
		// Another caller's stream makes another question, so a spent one need be told only once.
		answer := *r
		answer.Spent, answer.Later = nil, nil
		x.answers[question] = &answer
	}
}

// neverGoesRound reports whether a retry ends after one attempt, however its call ends.
func (m *machine) neverGoesRound(s *subject, c *model.Call) bool {
	for left := c.Protocol.Outcomes(); left != 0; {
		t := m.try(s, c, left.First(), func(h hearing) { h.play() })
		if first := t.rounds[0]; first.hit == nil || first.again != nil {
			return false
		}
		left &^= t.alike
	}
	return true
}

func twoRounds(h hearing) { _ = h.play() && h.rounds[0].hit != nil && h.play() }

// effect tries the retry with one effect. It is a retry if a failure reaches
// the effect again for the same target, and a success does not.
func (x *examination) effect(c *model.Call) {
	x.subject.advances = nil
	success := x.try(x.subject, c, catalog.Success, twoRounds)
	if !x.mayBeRetry(success, c) {
		return
	}
	x.subject.advances = x.advanced(success)
	left := c.Protocol.Outcomes() &^ success.alike &^ catalog.Of(catalog.Canceled)
	if c.Embedded {
		left &^= catalog.Network
	}
	left |= rejections(c.Stack)
	for left != 0 {
		var isRetry bool
		t := x.try(x.subject, c, left.First(), func(h hearing) {
			twoRounds(h)
			if isRetry = differs(success, h.trial); isRetry {
				x.failure(h, c, left)
			}
		})
		if again, same := t.repeats(); again && !same && t.outcome == catalog.Timeout {
			return // the next item, or the next server
		}
		left &^= t.alike
	}
	if r := x.repeats[c.At]; r != nil {
		// One more try after a 401, and after no other refusal, is made with a new credential.
		if r.Attempts == 2 && r.After&catalog.Permanent == catalog.Of(catalog.Status401) {
			r.Renewed |= catalog.Of(catalog.Status401)
		}
		if c.Safety == model.Unsafe && !c.StandIn && r.Key == nil && r.After&catalog.Unknown != 0 && x.subject.policy.Form != model.Wrapper {
			r.Guarded = r.Guarded || x.acceptsDuplicate(c)
		}
		r.CapMissed = r.Endless != 0 && r.Attempts > 0
		if r.Endless != 0 {
			r.Attempts = catalog.Endless
		}
	}
}

// rejections returns the ways in which a stack may turn a call away. A value that is both breaker and bulkhead counts as a breaker.
func rejections(stack []model.Layer) (set catalog.Outcomes) {
	for _, l := range stack {
		isItsBreaker := func(other model.Layer) bool { return other.Kind == catalog.Circuit && other.Identity == l.Identity }
		if (l.Form != model.Gate || l.Kind == catalog.Circuit) && (l.Kind != catalog.Bulkhead || !slices.ContainsFunc(stack, isItsBreaker)) {
			set |= catalog.Rejection(l.Kind)
		}
	}
	return set
}

// mayBeRetry judges by what a success does.
func (x *examination) mayBeRetry(success *trial, c *model.Call) bool {
	first := success.rounds[0]
	if first.hit == nil {
		return false
	}
	again, same := success.repeats()
	if !again {
		// A supervisor goes on with its work after a success, and never leaves.
		// A round that the budget has cut off may have done so too.
		last := success.current()
		return len(success.exits()) > 0 && (last.again == nil || last == first && !last.again.hit)
	}
	second := success.rounds[1].hit
	if !same || second.whole.Moved > first.hit.time {
		return x.canFinish(success) // progress, which a failure may hold back
	}
	// Polling goes round on what a good answer says. Nobody polls with a write.
	decided := second.guard.Since(first.hit.guard)
	polls := decided.Has(flow.Answer) && decided.Answered >= first.hit.time
	// A statement that has changed no row is an error only because a retry helper is handed it.
	policy := x.subject.policy
	writes := c.Safety == model.Unsafe && !c.Presumed || c.Safety == model.Safe && c.Protocol == catalog.SQL && (policy.Form == model.Callback || policy.At.Func.Sig.TakesFunc())
	canEnd := slices.ContainsFunc(success.exits(), func(e exit) bool { return !x.dies(success, e) })
	// Nor does anybody poll through a breaker.
	hasBreaker := slices.ContainsFunc(c.Stack, func(l model.Layer) bool { return l.Kind == catalog.Circuit && l.Start > policy.Start })
	return canEnd && (!polls || (writes || hasBreaker) && len(first.exits) > 0 && policy.Form != model.Recursion)
}

// walksChain reports whether a trial's second round works on a stored record that it has found through one of the first round's.
func (t *trial) walksChain() bool {
	if again, _ := t.repeats(); !again {
		return false
	}
	one, two := t.rounds[0], t.rounds[1]
	isLink := func(s *sighting) bool { return s.inquiry && s.protocol.Stores() && s.time <= two.hit.payload.Answered }
	return slices.ContainsFunc(one.after, isLink) || slices.ContainsFunc(two.before, func(s *sighting) bool {
		return isLink(s) && t.start < s.payload.Answered && s.payload.Answered < one.hit.time
	})
}

// differs reports whether a failure repeats the effect where a success would end or move on.
func differs(success, failure *trial) bool {
	if _, same := failure.repeats(); !same || failure.shrugged || failure.rounds[0].wasMadeGood() || failure.walksChain() && success.walksChain() {
		return false
	}
	again, same := success.repeats()
	first := failure.rounds[0].hit
	switch {
	case !again, !same:
		return true
	case success.rounds[1].hit.whole.Moved > success.rounds[0].hit.time && failure.rounds[1].hit.whole.Moved < first.time:
		return true
	}
	// A flag that ends the loop after either outcome is one way out, however often it is tested.
	ways := failure.exits()
	return slices.ContainsFunc(success.exits(), func(e exit) bool {
		return !slices.ContainsFunc(ways, func(way exit) bool {
			return way.id == e.id || e.hit && e.guard.EndsLike(way.guard) && failure.rounds[0].hit.guard != way.guard
		})
	})
}

func (x *examination) repeat(at *model.Place) *model.Repeat {
	if x.repeats[at] == nil {
		x.repeats[at] = new(model.Repeat)
	}
	return x.repeats[at]
}

// failure notes what the retry does after the outcome on trial, which it repeats.
func (x *examination) failure(h hearing, c *model.Call, untried catalog.Outcomes) {
	one, two := h.rounds[0], h.rounds[1]
	r := x.repeat(c.At)
	decided := two.hit.guard.Since(one.hit.guard)
	// A test of the failure that the trial could not decide has the last word too.
	unsure := decided.Has(flow.Judged) || decided.Has(flow.Tried) && !decided.Has(flow.Answer|flow.Verdict)
	wait := waitBetween(h)
	isFirst := r.After == 0
	attempts, endless := x.subject.attempts, false
	if x.subject.policy.Form <= model.Recursion || attempts == catalog.Endless {
		isCounted := r.After&^r.Endless != 0 // with an earlier failure, to no avail if the cap is not known
		attempts, endless = x.count(h, c, wait, !isCounted && x.subject.policy.Form <= model.Recursion)
	}
	if endless && x.cancellable(c, h.outcome) {
		endless, r.Patient = false, true
	}

	set := untried & h.alike
	r.After |= set
	if unsure {
		r.Unsure |= set
	}
	if decided.Has(flow.Tried) && decided.Has(flow.Answer|flow.Verdict) {
		r.Conditional |= set
	}
	if wait == nil {
		r.Unwaited |= set
	} else if r.Wait == nil {
		r.Wait = wait
	}
	if endless {
		r.Endless |= set
	}
	if r.Attempts == catalog.Unset {
		r.Attempts = attempts
	}
	gap := slices.DeleteFunc(slices.Concat(one.after, two.before), func(s *sighting) bool {
		// What an SDK does on its own way renews nothing that the user's code knows of.
		return branching(s.at, c.At).Func.Dependency && !x.subject.policy.At.Func.Dependency ||
			slices.ContainsFunc(one.before, func(usual *sighting) bool { return branching(usual.at, c.At) == branching(s.at, c.At) })
	})
	if one.changed || len(gap) > 0 || x.subject.policy.Form == model.Recursion && changesMode(x.subject.policy.At, c, one, two) {
		r.Renewed |= set
	}
	if x.startsWithLookUp(two) {
		r.Renewed |= set
	}
	// An address that comes from a new reply is not known to be refused again.
	if two.hit.payload.Answered > one.hit.time && strings.HasPrefix(two.hit.text+flow.Hole, flow.Hole) {
		r.Renewed |= set & catalog.Permanent
	}
	// A record that is kept here cannot tell what became of a request to another service.
	lookUps := slices.DeleteFunc(slices.Concat(one.after, two.before), func(s *sighting) bool {
		return s.inquiry && s.protocol.Stores() && c.Protocol != catalog.Unseen && !c.Protocol.Stores()
	})
	if informs(lookUps, decided) && decided.Has(flow.Answer|flow.Hidden|flow.Verdict) || clears(two.before, two.hit) {
		r.Guarded = true
	}
	r.Limited = r.Limited || one.limited || two.limited
	r.ReadsStatus = r.ReadsStatus || h.readsStatus && set&catalog.Permanent != 0
	r.ForeignMark = cmp.Or(r.ForeignMark, h.foreignMark)
	if set.Has(catalog.Timeout) {
		second, _ := x.deadline(two.hit.ctx)
		r.Heeds = r.Heeds || one.heeded || second.Since > one.hit.time
	}
	if isFirst {
		compareKeys(r, one.hit, two.hit)
	}
	r.Spent = cmp.Or(r.Spent, two.hit.spent)
	if set&r.Sure()&^catalog.Of(catalog.Other) != 0 {
		x.earlierSteps(h.trial, c, set, attempts)
	}
}

// startsWithLookUp reports whether a round sends back what it has just read, and
// ends the retry if it cannot read that. Only a conflict is then sent again.
func (x *examination) startsWithLookUp(r *round) bool {
	return slices.ContainsFunc(r.before, func(s *sighting) bool {
		return s.inquiry && s.time <= r.hit.payload.Answered && x.repeats[s.at] == nil && isSameResource(s, r.hit)
	})
}

// branching returns the call by which the way to a place leaves the way to the effect on trial.
func branching(at, target *model.Place) *model.Place {
	for at.Caller != nil && !target.Under(at.Caller) {
		at = at.Caller
	}
	return at
}

// areAlternatives reports whether two effects lie in branches of which an attempt takes only one.
func areAlternatives(retry *model.Policy, earlier, later *model.Place) bool {
	a, b := branching(earlier, later), branching(later, earlier)
	if a.Frame != b.Frame || a.Index >= b.Index {
		return a.Frame != b.Frame && a.Caller == b.Caller && a.Caller != nil && choosesCallee(a.Caller)
	}
	from, first := a.Func.BlockOf(a.Index), 0
	if a.Frame == retry.At.Frame && retry.Form == model.Loop {
		first = min(a.Func.BlockOf(retry.At.Index)+1, from+1)
	}
	// A loop inside the attempt leads back to its head.
	if head := slices.IndexFunc(a.Func.Blocks[first:from+1], func(head sketch.Block) bool { return from < int(head.LoopEnd) }); head >= 0 {
		from = first + head
	}
	return !leadsTo(a.Func, from, a.Func.BlockOf(b.Index))
}

// choosesCallee reports whether a call goes to one of several functions: those behind an interface, or in a field.
func choosesCallee(call *model.Place) bool {
	in := call.Instr()
	return in.Op == sketch.Invoke || in.Op == sketch.Dynamic && in.Args[0] >= 0 && readsField(call.Func, &call.Func.Instrs[in.Args[0]])
}

// compareKeys sorts the keys of two attempts into those that stay and those that change.
func compareKeys(r *model.Repeat, first, second *sighting) {
	for _, key := range second.keys {
		switch fresh := key.Born > first.time || key.Moved > first.time; {
		case fresh && key.Strength == catalog.SureKey:
			r.FreshKey = cmp.Or(r.FreshKey, key)
		case !fresh && (key.Strength != catalog.MaybeKey || isOfOperation(key)):
			if r.Key == nil || key.Strength > r.Key.Strength {
				r.Key = key
			}
		}
	}
}

// earlierSteps notes the effects that had succeeded before c failed, and are run again with it.
func (x *examination) earlierSteps(t *trial, failed *model.Call, set catalog.Outcomes, attempts int) {
	one, two := t.rounds[0], t.rounds[1]
	for i, done := range one.before {
		j := slices.IndexFunc(two.before, func(s *sighting) bool { return s.at == done.at })
		k := slices.IndexFunc(x.calls, func(c *model.Call) bool { return c.At == done.at })
		if j < 0 || k < 0 || !t.isSame(done, two.before[j]) || x.calls[k].Sent == failed.Sent || areAlternatives(t.policy, done.at, failed.At) {
			continue
		}
		if branching(done.at, failed.At).Func.Dependency && x.calls[k].Sent.Func.Dependency {
			continue // the steps of one call of an SDK
		}
		// A transaction that fails is undone, unless it is the commit that leaves that open.
		committed := slices.ContainsFunc(one.before[i:], func(s *sighting) bool { return s.commits })
		if x.calls[k].Transaction > 0 && !committed && (!one.hit.commits || set&catalog.Unknown == 0) {
			continue
		}
		if two.guards(j) || x.isAnchored(x.calls[k], one, two) {
			continue
		}
		if r := x.repeat(done.at); r.Later == nil {
			if r.Later = failed; r.After == 0 {
				r.Attempts = attempts
				compareKeys(r, done, two.before[j])
			}
		}
	}
}

// skeleton returns a URL or statement without its query, whose values may be renewed.
func skeleton(text string) string {
	before, _, _ := strings.Cut(text, "?")
	return before
}

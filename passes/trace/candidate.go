package trace

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// Trials are most of the cost of a package. This file chooses the calls that
// are worth one, and recognises those whose answer is known.

// isRemote reports whether a retry lies so far inside another package that
// this one has no hand in it. A policy of its own reaches further.
func (m *machine) isRemote(policy *model.Policy, c *model.Call) bool {
	const near, far = 2, 5
	reach := near
	if m.policed || c.Streams && slices.ContainsFunc(policy.At.Func.Sig.Params, bringsBody) || c.Sent.Func.Dependency || m.own(c.Deadline.Set) {
		reach = far
	}
	for at := c.At; at != nil && at.Depth >= policy.At.Depth-reach; at = at.Caller {
		if m.own(at) || m.own(at.Made) {
			return false
		}
	}
	chosenHere := c.Chooser != nil && c.Chooser.Func.Package == m.prog.Path
	return !chosenHere && !m.own(policy.Built) && !m.own(c.Built) && !isKeyed(c) && m.retrying == 0 && len(m.gates) == 0
}

func bringsBody(v sketch.Var) bool { return isStream(v) || v.Type.Name == catalog.HTTPRequest }

// way identifies a would-be retry, the numbers that it is given, and the calls from there to an effect.
func (m *machine) way(s *subject, c *model.Call) uint64 {
	way := flow.Mix(uint64(s.policy.Form), uint64(s.policy.At.Index))
	for at := c.At; at != nil && at.Depth >= s.policy.At.Depth; at = at.Caller {
		way = flow.Mix(way, siteID(at))
	}
	for i := 0; s.frame != nil && s.frame.Func.Instrs[i].Op == sketch.Param; i++ {
		if n, ok := s.frame.regs[i].Number(); ok && !isInternal(s.policy, c) {
			way = flow.Mix(way+uint64(i), math.Float64bits(n))
		}
	}
	return way
}

// siteID identifies the instruction at a place, however it is reached.
func siteID(at *model.Place) uint64 {
	if at == nil {
		return 0
	}
	return flow.Hash(at.Func.Symbol) + uint64(at.Index)
}

// question identifies what the trials of a retry with one call depend on, so
// that each of a helper's many callers need not repeat them. It is 0 where
// too much is in play.
func (m *machine) question(s *subject, c *model.Call, way uint64) uint64 {
	internal := isInternal(s.policy, c)
	wrapsStream := c.Streams && s.policy.Form == model.Wrapper
	isGuarded := len(m.gates) > 0 || len(m.timeouts) > 0
	isOtherWrite := c.Safety == model.Unsafe && s.policy.Form != model.Recursion && c.Protocol != catalog.HTTP
	if c.Key != nil || s.frame == nil || wrapsStream || !internal && (isGuarded || isOtherWrite) {
		return 0
	}
	q := flow.Hash(fmt.Sprint(way, s.attempts, c.Safety, c.Deadline.Bound, c.Bound, c.Protocol, len(c.Stack), c.Payload.Bits&flow.Volatile, c.Streams, c.Method, c.Embedded))
	q = flow.Mix(q, siteID(s.policy.Built))
	for i := 0; !internal && s.frame.Func.Instrs[i].Op == sketch.Param; i++ {
		left := maxScanParts
		q = flow.Mix(q, m.likeness(s.frame.regs[i], &left))
	}
	return q
}

// terms identifies a retry by its place, its arguments and the numbers that it reads. The
// attempt that makes a call is left out, and so are a receiver's other state and a last list of plain data.
func (x *examination) terms(c *model.Call) uint64 {
	id, f := siteID(x.subject.policy.At), x.subject.frame
	if f == nil {
		return x.newID()
	}
	way, sig := c.At.Chain(), f.Func.Sig
	for i, v := range f.regs {
		in := &f.Func.Instrs[i]
		isArgument := in.Op == sketch.Param && (i > 0 || sig.Recv == "") && (!sig.Variadic || i != len(sig.Params)-1 || in.Type.Equipped)
		if v == nil || !isArgument && (!readsField(f.Func, in) || v.Kind != flow.Number && v.Kind != flow.Special) {
			continue
		}
		fn := x.calleeOf(signatureOf(v)).fn
		if !slices.ContainsFunc(way, func(at *model.Place) bool { return at.Func == fn }) {
			id = flow.Mix(id, x.likeness(v, new(maxScanParts)))
		}
	}
	return id
}

// maxChores is the number of chores of one kind that a package is seen to retry before the rest are passed over.
const maxChores = 8

// chore identifies the kind of a harmless statement that a hand-written helper is given, as one for transactions is
// given hundreds. Its trials can show a fault of the helper, and of nothing else. It is 0 for any other call.
func (x *examination) chore(c *model.Call) uint64 {
	policy := x.subject.policy
	matters := func(c *model.Call) bool { return c.Safety == model.Unsafe || c.Key != nil }
	isAlone := !x.policed && len(x.gates) == 0 && len(x.timeouts) == 0 && x.streamed < policy.Start
	if policy.Form != model.Loop || !policy.At.Func.Sig.TakesFunc() || c.Seen() && !c.Protocol.Stores() || !isAlone || slices.ContainsFunc(x.calls, matters) {
		return 0
	}
	kind := flow.Mix(x.terms(c), uint64(c.Protocol))
	for _, l := range c.Stack {
		kind = flow.Mix(kind, siteID(cmp.Or(l.Built, l.At)))
	}
	for _, l := range c.Limits {
		kind = flow.Mix(kind, math.Float64bits(l.Duration))
	}
	return kind
}

// noteChore counts a chore that is retried, unless another package's helper does that in a way which each caller is told of.
func (x *examination) noteChore(kind uint64, r *model.Repeat) {
	if kind != 0 && r != nil && (x.own(x.subject.policy.At) || (r.Endless|r.Unwaited)&catalog.Transient == 0) {
		x.chores[kind]++
	}
}

// likeness is equal in values that steer a retry in the same way, whoever made
// them. It looks at no more than left parts.
func (m *machine) likeness(v *flow.Value, left *int) uint64 {
	if *left--; *left < 0 {
		return 0
	}
	like := flow.Mix(uint64(v.Kind), flow.Hash(v.Type))
	switch v.Kind {
	case flow.Number, flow.Zero:
		return flow.Mix(like, v.ID)
	case flow.Special:
		if fn, ok := v.Entity.(*closure); ok {
			like = flow.Hash(fn.sig.Symbol())
			for _, captured := range fn.captured {
				like = flow.Mix(like, m.likeness(captured, left))
			}
		}
		return flow.Mix(like, flow.Bool(m.canEnd(v)).ID)
	case flow.Address:
		return flow.Mix(flow.Hash(v.Text), m.likeness(v.Base, left))
	case flow.Unknown, flow.Pointer:
		if m.isStream(v) {
			return v.ID
		}
		if m.mem.Get(v.ID) == nil {
			if v.Kind == flow.Pointer {
				return v.ID // it was set up once
			}
			return like
		}
		return m.likeness(m.load(v), left)
	}
	for _, p := range v.Parts {
		like = flow.Mix(like+flow.Hash(p.Name), m.likeness(p.Value, left))
	}
	return like
}

// isInternal reports whether a retry is an SDK's own: a dependency both sets it up and chooses what to send,
// even if it connects through a function of the user's.
func isInternal(policy *model.Policy, c *model.Call) bool {
	return cmp.Or(policy.Built, policy.At).Func.Dependency && (c.Protocol == catalog.Dial && policy.Form <= model.Recursion ||
		c.Sent.Func.Dependency && (c.Chooser == nil || c.Chooser.Func.Dependency))
}

// distance counts the calls between a retry and an effect. Literals only hand the work on.
func distance(policy *model.Policy, c *model.Call) (calls int) {
	for at := c.At; at != nil && at.Depth > policy.At.Depth; at = at.Caller {
		if !at.Func.IsLiteral() {
			calls++
		}
	}
	return calls
}

// candidates returns the calls worth a trial, the nearest first.
func (m *machine) candidates(policy *model.Policy, calls []*model.Call) []*model.Call {
	var seen, unseen []*model.Call
	for _, c := range calls {
		list := &unseen
		if m.isRemote(policy, c) {
			c.Untried = true
			continue
		}
		if isInternal(policy, c) && !m.policed && c.Safety != model.Unsafe {
			continue // it could only matter under another retry
		}
		if distance(policy, c) > maxTriedDepth && c.Safety != model.Unsafe && len(c.Retries()) == 0 {
			continue
		}
		if c.Seen() || c.Key != nil {
			list = &seen
		} else if policy.Form <= model.Recursion && (policy.Form == model.Recursion || !m.own(policy.At) || c.At.Depth > policy.At.Depth+2 || !m.own(c.At)) {
			continue // only the map shows these, and only the package's own
		}
		if i := slices.IndexFunc(*list, func(other *model.Call) bool { return other.At == c.At }); i < 0 {
			*list = append(*list, c)
		} else if (*list)[i].Embedded {
			(*list)[i] = c // of the databases that a call may go to, a remote one has more ways to fail
		}
	}
	limit := maxTried
	if len(seen) == 0 {
		seen, limit = unseen, maxUnseen
	}
	slices.SortStableFunc(seen, func(a, b *model.Call) int { return cmp.Compare(a.At.Depth, b.At.Depth) })
	return seen[:min(limit, len(seen))]
}

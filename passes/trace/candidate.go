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

// maxRemoteness bounds the calls between this package and another's retry that is tried.
const maxRemoteness = 5

// isRemote reports whether a retry lies so far inside another package that
// this one has no hand in it, nor a policy close around it.
func (m *machine) isRemote(policy *model.Policy, c *model.Call) bool {
	near := policy.At.Depth - maxRemoteness
	for at := c.At; at != nil && at.Depth >= near; at = at.Caller {
		if m.own(at) {
			return false
		}
	}
	return near > 0 && !m.own(policy.Built) && c.Key == nil && (m.retrying == 0 || m.retrying == policy.Start) && len(m.gates) == 0
}

// way identifies a would-be retry, the numbers that it is given, and the calls from there to an effect.
func (m *machine) way(s *subject, c *model.Call) uint64 {
	way := flow.Mix(uint64(s.policy.Form), uint64(s.policy.At.Index))
	for at := c.At; at != nil && at.Depth >= s.policy.At.Depth; at = at.Caller {
		way = flow.Mix(way, flow.Hash(at.Func.Symbol)+uint64(at.Index))
	}
	for i := 0; s.frame != nil && s.frame.Func.Instrs[i].Op == sketch.Param; i++ {
		if n, ok := s.frame.regs[i].Number(); ok && !isInternal(s.policy, c) {
			way = flow.Mix(way+uint64(i), math.Float64bits(n))
		}
	}
	return way
}

// question identifies what the trials of a retry with one call depend on, so
// that each of a helper's many callers need not repeat them. It is 0 where
// too much is in play.
func (m *machine) question(s *subject, c *model.Call, way uint64) uint64 {
	internal := isInternal(s.policy, c)
	if c.Key != nil || s.frame == nil || c.Streams && s.policy.Form == model.Wrapper || !internal && (len(m.gates) > 0 || len(m.timeouts) > 0 || c.Safety == model.Unsafe && s.policy.Form != model.Recursion && c.Protocol != catalog.HTTP) {
		return 0
	}
	q := flow.Hash(fmt.Sprint(way, s.attempts, c.Safety, c.Deadline.Bound, c.Bound, c.Protocol, len(c.Stack), c.Payload.Bits&flow.Volatile, c.Streams, c.Method))
	if p := s.policy.Built; p != nil {
		q = flow.Mix(q, flow.Hash(p.Func.Symbol)+uint64(p.Index))
	}
	for i, v := range s.frame.regs {
		if s.frame.Func.Instrs[i].Op != sketch.Param || internal {
			break
		}
		if content := m.load(v); v.Kind == flow.Number || v.Kind == flow.Zero || v.Kind != flow.Text && s.frame.Func.Instrs[i].Type.Equipped && content.Kind == flow.Record && content.Base == nil || v.Kind == flow.Record || v.Has(flow.Length) || m.isStream(v) || m.length(v).Kind == flow.Number && v.Kind == flow.Pointer {
			q = flow.Mix(q, content.ID)
		}
		q++
	}
	return q
}

// isInternal reports whether a retry is an SDK's own: a dependency both sets it up and chooses what to send.
func isInternal(policy *model.Policy, c *model.Call) bool {
	return cmp.Or(policy.Built, policy.At).Func.Dependency && c.Sent.Func.Dependency && (c.Chooser == nil || c.Chooser.Func.Dependency)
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
		if c.At.Depth > policy.At.Depth+maxTriedDepth && c.Safety != model.Unsafe && len(c.Retries()) == 0 {
			continue
		}
		if c.Seen() || c.Key != nil {
			list = &seen
		} else if policy.Form <= model.Recursion && (policy.Form == model.Recursion || !m.own(policy.At) || c.At.Depth > policy.At.Depth+2 || !m.own(c.At)) {
			continue // only the map shows these, and only the package's own
		}
		if !slices.ContainsFunc(*list, func(other *model.Call) bool { return other.At == c.At }) {
			*list = append(*list, c)
		}
	}
	limit := maxTried
	if len(seen) == 0 {
		seen, limit = unseen, maxUnseen
	}
	slices.SortStableFunc(seen, func(a, b *model.Call) int { return cmp.Compare(a.At.Depth, b.At.Depth) })
	return seen[:min(limit, len(seen))]
}

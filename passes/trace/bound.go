package trace

import (
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/safety"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// bound works out what limits the time that a call can take.
func (m *machine) bound(c *model.Call, j job) {
	var root *scope
	c.Deadline, root = m.deadline(j.ctx)
	c.Deadline.Cancellable = root != nil && m.canEnd(j.ctx)
	c.Limits, c.Client, c.Transaction = m.limitsOf(j.ctx), m.sending.client, m.sending.transaction
	c.Built, c.Embedded = m.sending.built, m.sending.embedded
	if c.Protocol == catalog.Store {
		c.Transaction = max(c.Transaction, m.transaction)
	}
	switch {
	case m.sending.bound == model.Bounded, slices.ContainsFunc(m.timeouts, func(t *timeout) bool { return t.ctx == nil }):
		c.Bound = model.Bounded
	case !m.sending.vague && !j.vague && !isDialHook(c) && !slices.ContainsFunc(c.At.Chain(), m.skipsTimeout):
		c.Bound = model.Unbounded
	}
	c.Lost = m.findLoss(c, j, c.Deadline, root)
}

// findLoss returns a deadline that a call could have had and does not get, or nil.
// It is given the deadline and the root of the call's context.
func (m *machine) findLoss(c *model.Call, j job, deadline model.Deadline, root *scope) (lost *model.Loss) {
	isTimedDial := c.Protocol == catalog.Dial && j.sig != nil && slices.ContainsFunc(j.sig.Params, func(p sketch.Var) bool { return p.Type.Kind == sketch.KindDuration })
	mayLose := deadline.Bound != model.Bounded && !isTimedDial && (root == nil || root.kind != detached)
	for _, t := range m.timeouts {
		isBypassed := t.ctx != nil && (j.ctx == nil || !m.derives(j.ctx, t.ctx))
		isLost := mayLose && (isBypassed || m.ignoresStop(t)) || isBypassed && m.outlives(j.ctx, t.policy.Limit)
		if isLost && !m.hasForked(t.policy.Start) && !m.cleansUp(t) {
			lost = &model.Loss{Kind: model.Ignored, At: t.policy.At, Of: t.policy.Library, Set: t.policy.Built}
		}
	}
	if lost == nil && (mayLose || deadline.Bound == model.Bounded) && (root == nil || root.replaces == nil) && m.deferred == 0 {
		if ignored, limit := m.ignoredContext(); mayLose || m.outlives(j.ctx, limit) {
			lost = ignored
		}
	}
	if j.ctx == nil || lost != nil || m.isDeferredSince(root) {
		return lost
	}
	m.walk(j.ctx, func(_ *flow.Value, s *scope) bool {
		// A fresh timeout is a loss only where it escapes a caller's deadline.
		if s != nil && s.replaces != nil && !m.hasForked(s.born) && !m.followsStart(s) && (deadline.Bound != model.Bounded || s.escapesCaller()) {
			lost = s.replaces
		}
		return j.ctx.Kind != flow.Choice
	})
	return lost
}

// outlives reports whether a context was there before a limit began, with a deadline that is known to allow longer.
func (m *machine) outlives(ctx *flow.Value, limit *model.Limit) bool {
	if limit == nil {
		return false
	}
	d, _ := m.deadline(ctx)
	own := m.shortestAround(ctx)
	return own != nil && d.Since < limit.Start && own.Duration > limit.Duration
}

// isDialHook reports whether a call connects on behalf of a client, whose own limits apply.
func isDialHook(c *model.Call) bool {
	return c.Protocol == catalog.Dial && slices.ContainsFunc(c.Sent.Chain()[max(c.Sent.Depth-1, 0):], func(at *model.Place) bool {
		sig := at.Func.Sig
		return at.Func.IsLiteral() && len(sig.Params) > 1 && len(sig.Results) > 0 && sig.Results[0].Name == catalog.NetConn
	})
}

// escapesCaller reports whether the deadline that a scope replaces was set by a caller.
func (s *scope) escapesCaller() bool {
	set := s.replaces.Set
	return set != nil && holderOf(set).Depth < s.user.Depth && !s.user.Func.IsLiteral()
}

// lingers reports whether an effect is meant to wait, going by its hints and by the functions that make it.
func lingers(at *model.Place, hints flow.Bits) bool {
	return hints&safety.Lingering != 0 || slices.ContainsFunc(slices.Concat(senders(at, 3), senders(at.InProject(), 2)), safety.Lingers)
}

// migrates reports whether a statement is part of a migration, which takes as long as its tables need:
// it is sent by a library for those, or under a function that is named for one.
func migrates(at *model.Place) bool {
	return slices.ContainsFunc(at.Chain(), func(p *model.Place) bool {
		if p.Func.Dependency {
			return p.Depth > at.InProject().Depth && catalog.Migrating.In(p.Func.Symbol)
		}
		return catalog.Migrating.In(p.Func.Decl())
	})
}

// senders returns the names of the functions nearest to a place, innermost first.
func senders(at *model.Place, nearest int) []string {
	var names []string
	for p := at; p != nil && len(names) < nearest; p = p.Caller {
		if _, name := catalog.Split(p.Func.Decl()); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

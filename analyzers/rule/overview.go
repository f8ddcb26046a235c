package rule

import (
	"cmp"
	"go/ast"
	"go/token"
	"math"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
	"github.com/resilvet/resilvet/passes/summary"
)

// ListRetries returns the retries that the package writes, configures or hands a function to.
func (p *Pass) ListRetries() []Retry {
	var retries []Retry
	seen := map[token.Pos]bool{}
	add := func(at *model.Place, l model.Layer, form string) {
		if node := p.repeating(p.Node(at)); node != nil && !seen[summary.Focus(node)] {
			seen[summary.Focus(node)] = true
			retries = append(retries, Retry{Pos: summary.Focus(node), Func: at.Func.Name(), Form: form, Attempts: l.Repeat.Attempts})
		}
	}
	for _, c := range p.Calls {
		for _, l := range c.Retries() {
			if !l.Chosen || l.Repeat.After&^catalog.Of(catalog.Conflict) == 0 && c.Transaction == 0 {
				continue
			}
			add(Origin(l.Policy), l, formOf(l.Policy))
			// So is each call on the way from where the attempt is written, and each that says so.
			written := Meeting(c.At, l.At.Frame)
			depth := l.At.Depth
			if written.Made != nil && l.Form != model.Wrapper {
				depth = Meeting(l.At, written.Made.Frame).Depth
			}
			for _, at := range l.At.Chain()[:l.At.Depth] {
				if at.Instr().Op == sketch.Call && (at.Depth >= depth || strings.Contains(strings.ToLower(at.Instr().Sig.Name), "retry")) {
					add(at, l, l.At.Func.Name())
				}
			}
		}
	}
	for _, l := range p.Retriers {
		add(l.At, l, l.Library)
	}
	slices.SortFunc(retries, func(a, b Retry) int { return p.comparePos(a.Pos, b.Pos) })
	return retries
}

// repeating returns the goto that leads back to a label, and any other node as it is.
func (p *Pass) repeating(node ast.Node) ast.Node {
	if label, ok := node.(*ast.LabeledStmt); ok {
		for other := range ast.Preorder(p.File(label.Pos())) {
			if jump, ok := other.(*ast.BranchStmt); ok && jump.Tok == token.GOTO && jump.Pos() > label.Pos() && jump.Label.Name == label.Label.Name {
				return jump
			}
		}
	}
	return node
}

func formOf(policy *model.Policy) string {
	switch policy.Form {
	case model.Loop:
		return "loop"
	case model.Recursion:
		return "recursion"
	}
	return cmp.Or(policy.Library, "channel")
}

// ListCalls returns the package's outbound calls, each with the deepest stack that reaches it.
func (p *Pass) ListCalls() []Call {
	type identity struct {
		pos    token.Pos
		effect string
	}
	var calls []Call
	index := map[identity]int{}
	for _, c := range p.Calls {
		at := p.Nearest(Meeting(c.Sent, c.Chooser))
		if at == nil || !c.Seen() || c.Probe {
			continue
		}
		node := p.Node(at)
		call := Call{Pos: summary.Focus(node), End: node.End(), Func: at.Func.Name(), Effect: oneLine(Effect(c)), Repeat: p.repeatOf(c)}
		for _, l := range c.Stack {
			policy := Policy{Kind: string(l.Kind), Name: formOf(l.Policy), Package: l.At.Func.Package, Func: l.At.Func.Name(), Attempts: 1}
			if l.Repeat != nil {
				policy.Attempts = l.Repeat.Attempts
			}
			call.Stack = append(call.Stack, policy)
		}
		call.Attempts, call.Deadline, call.Time = worstCase(c)
		id := identity{call.Pos, call.Effect}
		switch i, seen := index[id]; {
		case !seen:
			index[id], calls = len(calls), append(calls, call)
		case cmp.Or(cmp.Compare(len(call.Stack), len(calls[i].Stack)), cmp.Compare(gravity(call), gravity(calls[i]))) > 0:
			calls[i] = call
		}
	}
	slices.SortStableFunc(calls, func(a, b Call) int { return p.comparePos(a.Pos, b.Pos) })
	return calls
}

// gravity orders the ways in which one call is reached, so that the worst that is known is shown.
func gravity(c Call) int {
	return map[string]int{"unknown": -1, "none": 1}[c.Deadline]
}

func (p *Pass) repeatOf(c *model.Call) string {
	key := c.Key
	if retries := c.Retries(); len(retries) > 0 {
		key = retries[0].Repeat.Key
	}
	switch {
	case c.Safety == model.Read || c.Safety == model.Safe:
		return "safe"
	case p.Protects(key, c):
		return "keyed"
	case c.Safety == model.Unsafe:
		return "unsafe"
	}
	return "unknown"
}

// worstCase returns the most calls that a stack can make, the shortest
// deadline on one of them, and the time that they can take, waits aside.
func worstCase(c *model.Call) (attempts int, deadline, total string) {
	if attempts = 1; c.Untried {
		attempts = catalog.Unset
	}
	shortest, longest := math.Inf(1), math.Inf(1)
	limits := slices.SortedFunc(slices.Values(c.Limits), func(a, b *model.Limit) int { return cmp.Compare(b.Start, a.Start) })
	apply := func(since model.Layer) {
		for ; len(limits) > 0 && (since.Policy == nil || limits[0].Start > since.Start); limits = limits[1:] {
			shortest, longest = min(shortest, limits[0].Duration), min(longest, limits[0].Duration)
		}
	}
	for _, l := range slices.Backward(slices.CompactFunc(c.Retries(), func(a, b model.Layer) bool { return a.Start == b.Start })) {
		apply(l)
		if n := l.Repeat.Attempts; n > 0 && attempts > 0 {
			attempts, longest = min(attempts*n, math.MaxInt32), longest*float64(n)
		} else {
			attempts, longest = min(attempts, n, catalog.Unset), math.Inf(1)
		}
	}
	apply(model.Layer{})
	if c.Untried {
		longest = math.Inf(1)
	}

	deadline, total = "unknown", "unknown"
	switch {
	case !math.IsInf(shortest, 1):
		deadline = Duration(shortest)
	case c.Bound == model.Bounded || c.Deadline.Bound == model.Bounded:
		deadline = "set"
	case c.Bound == model.Unbounded && c.Deadline.Bound == model.Unbounded:
		deadline = "none"
	}
	switch {
	case !math.IsInf(longest, 1):
		total = Duration(longest)
	case deadline == "none" || attempts == catalog.Endless:
		total = "unbounded"
	}
	return attempts, deadline, total
}

package notimeout

import (
	"go/ast"
	"slices"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/fix"
	"github.com/resilvet/resilvet/passes/model"
)

func cure(p *rule.Pass, c *model.Call) func(ast.Node) *rule.Fix {
	return func(at ast.Node) *rule.Fix {
		calls := []*model.Call{c}
		// A finding on a client stands for all of its calls.
		if at == p.Node(c.Client.Built) {
			for _, other := range p.Calls {
				if other.Client == c.Client && !other.Probe && other.Bound == model.Unbounded && other.Deadline.Bound == model.Unbounded && !other.Lingers {
					calls = append(calls, other)
				}
			}
		}
		cures := []fix.Cure{fix.BoundClient(c.Client), fix.OwnClient(c)}
		// A deadline that another package would drop is no cure either.
		if !slices.ContainsFunc(calls, func(c *model.Call) bool { return hasDeadlineElsewhere(p, c) || c.Lost != nil && !p.Owns(c.Lost.At) }) {
			cures = append(cures, fix.Deadlines(calls))
		}
		return fix.First(p, cures...)(at)
	}
}

// hasDeadlineElsewhere reports whether another path gives a call a deadline.
// The cure then belongs on the path that has none, and not at the call.
func hasDeadlineElsewhere(p *rule.Pass, c *model.Call) bool {
	return slices.ContainsFunc(p.Calls, func(other *model.Call) bool {
		return other.Sent.Site() == c.Sent.Site() && other.Deadline.Bound == model.Bounded
	})
}

package notimeout

import (
	"go/ast"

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
		return fix.First(p, fix.BoundClient(c.Client), fix.OwnClient(c), fix.Deadlines(calls))(at)
	}
}

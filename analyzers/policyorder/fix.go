package policyorder

import (
	"go/ast"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/fix"
	"github.com/resilvet/resilvet/passes/model"
)

func cure(p *rule.Pass, c *model.Call, stack []model.Layer, outer, inner model.Layer) func(ast.Node) *rule.Fix {
	judge := func(stack []model.Layer) (model.Layer, model.Layer, bool) {
		outer, inner, harm := misplaced(p.Config.PolicyOrder, stack)
		return outer, inner, harm != ""
	}
	return fix.First(p, fix.Reorder(stack, judge), fix.BreakerInside(outer, inner),
		fix.PermitPerAttempt(c, outer, inner), fix.LimitEachRequest(outer, inner), fix.RecordEachAttempt(c, outer, inner))
}

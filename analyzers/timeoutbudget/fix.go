package timeoutbudget

import (
	"go/ast"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/fix"
	"github.com/resilvet/resilvet/passes/model"
)

func cure(p *rule.Pass, limit *model.Limit) func(ast.Node) *rule.Fix {
	if lacksUnit(limit) {
		return fix.First(p, fix.AddUnit(limit))
	}
	return fix.First(p, fix.DropUnit)
}

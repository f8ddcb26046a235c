package endlessretry

import (
	"go/ast"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/fix"
	"github.com/resilvet/resilvet/passes/model"
)

func cure(p *rule.Pass, c *model.Call, l model.Layer) func(ast.Node) *rule.Fix {
	return fix.First(p, fix.CapOption(l.Policy), fix.LeaveOnCancel(c, l), fix.Cap(c, l))
}

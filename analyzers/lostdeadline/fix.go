package lostdeadline

import (
	"go/ast"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/fix"
	"github.com/resilvet/resilvet/passes/model"
)

func cureDropped(p *rule.Pass) func(ast.Node) *rule.Fix { return fix.First(p, fix.KeepResult) }

func cure(p *rule.Pass, c *model.Call) func(ast.Node) *rule.Fix {
	switch c.Lost.Kind {
	case model.Replaced:
		return fix.First(p, fix.PassContext(c.Lost))
	case model.Ignored:
		return fix.First(p, fix.UseAttemptContext(c, c.Lost))
	}
	return fix.First(p, fix.EndWithWait(c, c.Lost))
}

package retrysleep

import (
	"go/ast"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/fix"
	"github.com/resilvet/resilvet/passes/model"
)

func cure(p *rule.Pass, l model.Layer) func(ast.Node) *rule.Fix {
	if l.Form == model.Callback && fix.IsOwnWait(l) && l.Repeat.Wait.Deaf && l.HasContext {
		return fix.First(p, fix.ContextOption(l.Policy))
	}
	return fix.First(p, fix.Interruptible(l))
}

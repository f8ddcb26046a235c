package nojitter

import (
	"go/ast"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/fix"
	"github.com/resilvet/resilvet/passes/model"
)

func cure(p *rule.Pass, l model.Layer) func(ast.Node) *rule.Fix {
	if l.Form <= model.Recursion {
		return fix.First(p, fix.Jitter(l))
	}
	if !fix.IsOwnWait(l) {
		return nil
	}
	return fix.First(p, fix.RestoreJitter(l.Policy), fix.JitterOption(l.Policy))
}

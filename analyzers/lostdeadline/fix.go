package lostdeadline

import (
	"go/ast"
	"slices"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/fix"
	"github.com/resilvet/resilvet/passes/model"
)

func cureDropped(p *rule.Pass) func(ast.Node) *rule.Fix { return fix.First(p, fix.KeepResult) }

func cure(p *rule.Pass, c *model.Call) func(ast.Node) *rule.Fix {
	switch c.Lost.Kind {
	case model.Replaced:
		if outlasts(p, c) {
			return nil // passing the context on would cut that short
		}
		return fix.First(p, fix.PassContext(c.Lost))
	case model.Ignored:
		return fix.First(p, fix.UseAttemptContext(c, c.Lost))
	}
	return fix.First(p, fix.EndWithWait(c, c.Lost))
}

// outlasts reports whether a call has a timeout of its own that is longer than the deadline which it has lost.
func outlasts(p *rule.Pass, c *model.Call) bool {
	return slices.ContainsFunc(p.Limits, func(lost *model.Limit) bool {
		return lost.At == c.Lost.Set && slices.ContainsFunc(c.Limits, func(own *model.Limit) bool { return own.Nested && own.Duration > lost.Duration })
	})
}

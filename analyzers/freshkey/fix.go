package freshkey

import (
	"go/ast"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/fix"
	"github.com/resilvet/resilvet/passes/model"
)

func cure(p *rule.Pass, c *model.Call, l model.Layer) func(ast.Node) *rule.Fix {
	if l.Form == model.Race {
		return nil
	}
	if key := l.Repeat.FreshKey; key.SDK == "" {
		return fix.First(p, fix.HoistKey(c, l, key), fix.PresetKey(c, l, key))
	}
	return fix.First(p, fix.AddKey(c, l, true))
}

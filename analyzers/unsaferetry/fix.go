package unsaferetry

import (
	"go/ast"
	"slices"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/fix"
	"github.com/resilvet/resilvet/passes/model"
)

// cure adds a key only where it is honoured. A header that the server ignores
// would hide the finding, and make net/http replay the request by itself.
func cure(p *rule.Pass, c *model.Call, l model.Layer) func(ast.Node) *rule.Fix {
	if l.Form == model.Race {
		return nil
	}
	if slices.ContainsFunc(c.Retries(), func(inner model.Layer) bool { return inner.Start > l.Start && isUnsafe(p, c, inner) }) {
		return nil // another package's retry would still repeat the write
	}
	stop := fix.StopAfterUnknown(c, l)
	if c.Protocol != catalog.HTTP || p.HonoursKeys(c.Host) {
		return fix.First(p, fix.AddKey(c, l, true), stop)
	}
	return func(at ast.Node) *rule.Fix {
		f := fix.First(p, stop, fix.StopRequest(c, l))(at)
		if f != nil && !p.Config.StrictKeys {
			f.Alternative = fix.Alternative(p, at, fix.AddKey(c, l, false))
		}
		return f
	}
}

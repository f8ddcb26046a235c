package rule

import (
	"net/http"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// Duplicates reports whether a retry can make a call take effect twice.
func (p *Pass) Duplicates(c *model.Call, l model.Layer) bool {
	return c.Safety == model.Unsafe && (!c.Presumed || !isInnocent(c, l)) && Resends(c, l) && !l.Repeat.Guarded && !p.Protects(l.Repeat.Key, c)
}

// isInnocent reports whether a call that only its method speaks against gets the benefit of the doubt.
func isInnocent(c *model.Call, l model.Layer) bool {
	chooser := Meeting(c.Sent, c.Chooser)
	if chooser.Func.Dependency || c.Lingers {
		return true // many SDKs post everything, and many streams are opened by a POST
	}
	if by := c.Chooser; by != nil && by.Made != nil && by.Func.IsLiteral() && !c.Sent.Under(by.Caller) {
		chooser = by.Made // a literal that only builds the request speaks for its function
	}
	// A client or a request helper repeats all that it is given. A POST that is
	// made for its answer is then taken for a query, and a PATCH for setting fields.
	shared := l.Form == model.Wrapper || chooser.Depth < l.At.Depth && !chooser.Func.IsLiteral()
	return shared && (givesAnswer(chooser.Func.Sig) || c.Method == http.MethodPatch)
}

// givesAnswer reports whether a function returns what it has asked for, or decodes that into its last parameter.
func givesAnswer(sig *sketch.Signature) bool {
	if n := len(sig.Params); n > 0 && sig.Params[n-1].Type.Kind == sketch.KindInterface && catalog.Matches(catalog.AnswerParams, sig.Params[n-1].Name) {
		return true
	}
	return len(sig.Results) > 1
}

// Resends reports whether a retry sends a call again that may have taken effect.
func Resends(c *model.Call, l model.Layer) bool {
	if c.Declared > l.Start {
		return false // the declaration speaks for it
	}
	return l.Repeat.Later != nil || l.Repeat.Sure()&catalog.Unknown != 0 && (c.Transaction == 0 || !l.Chosen) // a client repeats a pipeline whole
}

// Protects reports whether a key that stays the same makes a call safe to repeat.
func (p *Pass) Protects(key *model.Key, c *model.Call) bool {
	if key == nil || !p.Config.StrictKeys || c.Protocol != catalog.HTTP || key.Strength == catalog.Precondition {
		return key != nil
	}
	return p.HonoursKeys(c.Host)
}

// HonoursKeys reports whether the team has declared that a host honours idempotency keys.
func (p *Pass) HonoursKeys(host string) bool {
	return host != "" && slices.ContainsFunc(p.Config.KeyedHosts, func(pattern string) bool {
		return catalog.Matches(strings.ToLower(pattern), strings.ToLower(host))
	})
}

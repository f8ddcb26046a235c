// Package directive reports a //resilvet: comment that is malformed or suppresses nothing.
package directive

import (
	_ "embed"
	"go/types"
	"slices"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/passes/directive"
)

//go:embed doc.md
var doc string

// Rule is the directive rule.
var Rule = rule.New(doc, rule.Rule{Check: check})

func check(p *rule.Pass) {
	for _, d := range p.Program.Directives {
		switch {
		case d.Spaced:
			p.ReportComment(d.Comment, "a directive with a space after // has no effect; write //resilvet:%s", d.Verb)
		case d.Verb == directive.Ignore:
			checkIgnore(p, d)
		case d.Verb != directive.Idempotent && d.Verb != directive.NonIdempotent:
			p.ReportComment(d.Comment, "//resilvet:%s is not a directive; use ignore, idempotent or nonidempotent", d.Verb)
		case d.Func == nil:
			p.ReportComment(d.Comment, "//resilvet:%s declares nothing here; put it in the comment of a function or an interface method", d.Verb)
		case d.Key != "" && !hasKey(p.Analysis.TypesInfo.Defs[d.Func], d.Key):
			p.ReportComment(d.Comment, "%s has no parameter or field %s; name the one that is its key, and put any other words in a comment of their own", d.Func.Name, d.Key)
		}
	}
}

func checkIgnore(p *rule.Pass, d *directive.Directive) {
	if len(d.Rules) == 0 {
		p.ReportComment(d.Comment, "//resilvet:ignore names no rule; write //resilvet:ignore RULE reason")
	}
	for _, name := range d.Rules {
		is := func(r *rule.Rule) bool { return r.Name == name }
		switch {
		case !slices.ContainsFunc(p.Known, is):
			p.ReportComment(d.Comment, "//resilvet:ignore names %q, which is not a rule; resilvet explain lists them", name)
		case d.Reason == "":
			p.ReportComment(d.Comment, "//resilvet:ignore %s gives no reason, so it has no effect; say why after the rule's name", name)
		case slices.ContainsFunc(p.Enabled, is) && !p.Used(d, name) && !p.Program.MayBeNeeded(d, name):
			p.ReportComment(d.Comment, "//resilvet:ignore %s suppresses nothing; remove it", name)
		}
	}
}

// hasKey reports whether a function has a parameter of that name, or one with such a field.
func hasKey(fn types.Object, name string) bool {
	for param := range fn.Type().(*types.Signature).Params().Variables() {
		if field, _, _ := types.LookupFieldOrMethod(param.Type(), true, fn.Pkg(), name); field != nil || param.Name() == name {
			return true
		}
	}
	return false
}

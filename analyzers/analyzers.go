// Package analyzers lists resilvet's rules and assembles them into analyzers.
package analyzers

import (
	"reflect"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/resilvet/resilvet/analyzers/bareclient"
	"github.com/resilvet/resilvet/analyzers/blindretry"
	"github.com/resilvet/resilvet/analyzers/breakerconfig"
	"github.com/resilvet/resilvet/analyzers/deadretry"
	"github.com/resilvet/resilvet/analyzers/directive"
	"github.com/resilvet/resilvet/analyzers/endlessretry"
	"github.com/resilvet/resilvet/analyzers/freshkey"
	"github.com/resilvet/resilvet/analyzers/hiddenretry"
	"github.com/resilvet/resilvet/analyzers/keyscope"
	"github.com/resilvet/resilvet/analyzers/lostdeadline"
	"github.com/resilvet/resilvet/analyzers/nobackoff"
	"github.com/resilvet/resilvet/analyzers/nojitter"
	"github.com/resilvet/resilvet/analyzers/notimeout"
	"github.com/resilvet/resilvet/analyzers/policyorder"
	"github.com/resilvet/resilvet/analyzers/policyscope"
	"github.com/resilvet/resilvet/analyzers/retrysleep"
	"github.com/resilvet/resilvet/analyzers/retrystorm"
	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/analyzers/spentbody"
	"github.com/resilvet/resilvet/analyzers/timeoutbudget"
	"github.com/resilvet/resilvet/analyzers/unsaferetry"
	"github.com/resilvet/resilvet/internal/config"
	"github.com/resilvet/resilvet/passes/lower"
	"github.com/resilvet/resilvet/passes/sketch"
	"github.com/resilvet/resilvet/passes/summary"
	"github.com/resilvet/resilvet/passes/trace"
)

// All lists every rule, in the order of the documentation.
var All = []*rule.Rule{
	unsaferetry.Rule, freshkey.Rule, keyscope.Rule, spentbody.Rule,
	notimeout.Rule, bareclient.Rule, lostdeadline.Rule, timeoutbudget.Rule,
	nobackoff.Rule, endlessretry.Rule, deadretry.Rule, blindretry.Rule, retrystorm.Rule,
	policyorder.Rule, policyscope.Rule, directive.Rule,
	nojitter.Rule, retrysleep.Rule, hiddenretry.Rule, breakerconfig.Rule,
}

// NewCheck returns an analyzer that applies the given rules to a package. It
// reports nothing itself: its result is a *rule.Result. If files are named,
// that holds only for them, and comes sooner.
func NewCheck(cfg *config.Config, rules []*rule.Rule, files ...string) *analysis.Analyzer {
	// An ignore is known to be unused only when all other rules have spoken.
	if i := slices.Index(rules, directive.Rule); i >= 0 {
		rules = append(slices.Delete(slices.Clone(rules), i, i+1), directive.Rule)
	}
	return &analysis.Analyzer{
		Name:       "resilvetcheck",
		Doc:        "apply resilvet's rules to the model of a package",
		Requires:   []*analysis.Analyzer{summary.Analyzer},
		ResultType: reflect.TypeFor[*rule.Result](),
		Run: func(pass *analysis.Pass) (any, error) {
			prog := pass.ResultOf[summary.Analyzer].(*summary.Program).Whole(pass, cfg.Tests)
			var only map[*sketch.Func]bool
			if len(files) > 0 {
				only = prog.Leading(func(fn *lower.Func) bool {
					// The initialiser has parts in every file.
					return fn.Syntax == nil || slices.Contains(files, pass.Fset.File(fn.Syntax.Pos()).Name())
				})
			}
			p := &rule.Pass{Package: trace.Package(prog, cfg, only), Config: cfg, Analysis: pass, Program: prog, Known: All, Enabled: rules}
			findings := p.Run()
			return &rule.Result{Findings: findings, Retries: p.ListRetries(), Calls: p.ListCalls(), Limited: p.Limited}, nil
		},
	}
}

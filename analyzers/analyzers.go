// Package analyzers lists resilvet's rules and assembles them into analyzers.
package analyzers

import (
	"go/ast"
	"go/types"
	"reflect"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/config"
	"github.com/resilvet/resilvet/passes/summary"
)

// All lists every rule, in the order of the documentation.
var All = []*rule.Rule{
	{Name: "unsaferetry"}, {Name: "freshkey"}, {Name: "notimeout"}, {Name: "bareclient"}, {Name: "policyorder"},
	{Name: "nojitter", Advice: true},
}

// NewCheck returns an analyzer that applies the given rules to a package. It
// reports nothing itself: its result is a *rule.Result.
func NewCheck(cfg *config.Config, rules []*rule.Rule) *analysis.Analyzer {
	return &analysis.Analyzer{
		Name:       "resilvetcheck",
		Doc:        "apply resilvet's rules to the model of a package",
		Requires:   []*analysis.Analyzer{summary.Analyzer},
		ResultType: reflect.TypeFor[*rule.Result](),
		Run: func(pass *analysis.Pass) (any, error) {
			result := new(rule.Result)
			for _, file := range pass.Files {
				for node := range ast.Preorder(file) {
					call, ok := node.(*ast.CallExpr)
					if !ok {
						continue
					}
					if fn, ok := typeutil.Callee(pass.TypesInfo, call).(*types.Func); ok && fn.FullName() == "net/http.Get" {
						result.Findings = append(result.Findings, rule.Finding{
							Rule: "notimeout", Pos: call.Pos(), End: call.End(), Subject: fn.FullName(),
							Message: "http.Get can wait for ever; use a client with a timeout",
						})
					}
				}
			}
			return result, nil
		},
	}
}

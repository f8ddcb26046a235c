package analyzers

import (
	"errors"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/config"
)

// Names returns the names of all rules.
func Names() []string {
	names := make([]string, len(All))
	for i, r := range All {
		names[i] = r.Name
	}
	return names
}

// Select returns the rules that a list of checks asks for, in the order of
// [All]. Its items apply from left to right: "all", "default", "RULE" and
// "-RULE". A list that is empty, or begins by removing a rule, starts from the
// default.
func Select(checks []string) ([]*rule.Rule, error) {
	if len(checks) == 0 || strings.HasPrefix(strings.TrimSpace(checks[0]), "-") {
		checks = append([]string{"default"}, checks...)
	}
	on := map[*rule.Rule]bool{}
	for _, check := range checks {
		check = strings.TrimSpace(check)
		if err := config.ValidateCheck(check, Names()); err != nil {
			return nil, err
		}
		name, remove := strings.CutPrefix(check, "-")
		for _, r := range All {
			if name == r.Name || name == "all" || name == "default" && !r.Advice {
				on[r] = !remove
			}
		}
	}
	rules := slices.DeleteFunc(slices.Clone(All), func(r *rule.Rule) bool { return !on[r] })
	if len(rules) == 0 {
		return nil, errors.New("the list of checks leaves no rule switched on")
	}
	return rules, nil
}

// Suite returns one analyzer for each rule that the settings select, for any
// driver of go/analysis. They share one run of [NewCheck] over each package.
func Suite(cfg *config.Config) ([]*analysis.Analyzer, error) {
	rules, err := Select(cfg.Checks)
	if err != nil {
		return nil, err
	}
	check := NewCheck(cfg, rules)
	suite := make([]*analysis.Analyzer, len(rules))
	for i, r := range rules {
		suite[i] = Reporter(cfg, r, check)
	}
	return suite, nil
}

// Reporter returns the analyzer that reports one rule's share of the result of
// check, which is a *rule.Result.
func Reporter(cfg *config.Config, r *rule.Rule, check *analysis.Analyzer) *analysis.Analyzer {
	return &analysis.Analyzer{
		Name:     r.Name,
		Doc:      r.Summary + "\n\n" + r.Doc,
		URL:      r.URL(),
		Requires: []*analysis.Analyzer{check},
		Run: func(pass *analysis.Pass) (any, error) {
			for _, f := range pass.ResultOf[check].(*rule.Result).Findings {
				if f.Rule == r.Name && f.Ignored == "" && !cfg.Excluded(pass.Fset.Position(f.Pos).Filename) {
					pass.Report(diagnostic(cfg, r, f))
				}
			}
			return nil, nil
		},
	}
}

func diagnostic(cfg *config.Config, r *rule.Rule, f rule.Finding) analysis.Diagnostic {
	d := analysis.Diagnostic{Pos: f.Pos, End: f.End, Category: r.Name, URL: r.URL(), Message: f.Message}
	for _, step := range f.Chain {
		if step.Pos.IsValid() {
			d.Related = append(d.Related, analysis.RelatedInformation{Pos: step.Pos, Message: step.Message})
		}
	}
	// Never the alternative too: golangci-lint applies every fix of a diagnostic.
	if f.Fix != nil && (!f.Fix.NeedsRuntime || cfg.Runtime) {
		d.SuggestedFixes = []analysis.SuggestedFix{{Message: f.Fix.Title, TextEdits: f.Fix.Edits}}
	}
	return d
}

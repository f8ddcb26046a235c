package analyzers

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/baseline"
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

// A Suite is resilvet as a driver of go/analysis runs it: one analyzer for each
// rule, all of which share one run of [NewCheck] over a package.
type Suite struct {
	// Rules are those that the settings select.
	Rules []*rule.Rule

	cfg      *config.Config
	check    *analysis.Analyzer
	accepted []baseline.Entry
}

// NewSuite returns the suite for a team's settings.
func NewSuite(cfg *config.Config) (*Suite, error) {
	rules, err := Select(cfg.Checks)
	if err != nil {
		return nil, err
	}
	s := &Suite{Rules: rules, cfg: cfg, check: NewCheck(cfg, rules)}
	if file := cfg.BaselinePath(); file != "" {
		if s.accepted, err = baseline.Read(file); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// Digest identifies all that the suite's reports depend on, the code aside.
func (s *Suite) Digest() string {
	key := s.cfg.Digest() + string(baseline.Format(s.accepted))
	if len(s.cfg.Exclude) > 0 {
		key += s.cfg.Dir
	}
	return fmt.Sprintf("%x", sha256.Sum256([]byte(key)))
}

// Analyzer returns the analyzer for a rule. It reports nothing if the rule is
// not selected. A driver's own way of showing diagnostics is left to adapt,
// which sees each one before it is reported.
func (s *Suite) Analyzer(r *rule.Rule, adapt func(*analysis.Diagnostic)) *analysis.Analyzer {
	return &analysis.Analyzer{
		Name:     r.Name,
		Doc:      r.Summary + "\n\n" + r.Doc,
		URL:      r.URL(),
		Requires: []*analysis.Analyzer{s.check},
		Run: func(pass *analysis.Pass) (any, error) {
			findings := slices.DeleteFunc(slices.Clone(pass.ResultOf[s.check].(*rule.Result).Findings), func(f rule.Finding) bool {
				return f.Rule != r.Name || f.Ignored != "" || s.cfg.Excluded(pass.Fset.Position(f.Pos).Filename)
			})
			known := s.known(pass, findings)
			for i, f := range findings {
				if !known[i] {
					d := diagnostic(s.cfg, r, f)
					adapt(&d)
					pass.Report(d)
				}
			}
			return nil, nil
		},
	}
}

// known says of each finding whether the baseline holds it.
func (s *Suite) known(pass *analysis.Pass, findings []rule.Finding) []bool {
	if len(s.accepted) == 0 || len(findings) == 0 {
		return make([]bool, len(findings))
	}
	entries := make([]baseline.Entry, len(findings))
	for i, f := range findings {
		entries[i].Fingerprint = baseline.Fingerprint{Package: pass.Pkg.Path(), Func: f.Func, Rule: f.Rule, Subject: f.Subject}
		// The code only chooses among equal fingerprints, so we can do without it.
		file := pass.Fset.File(f.Pos)
		if source, err := pass.ReadFile(file.Name()); err == nil && len(source) == file.Size() {
			entries[i].Code = baseline.Excerpt(source[file.Offset(f.Pos):file.Offset(max(f.Pos, f.End))])
		}
	}
	return baseline.Compare(s.accepted, entries).Known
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

package analyzers

import (
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/analysis"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/config"
)

func TestSelect(t *testing.T) {
	selected := func(checks ...string) (names []string) {
		rules, err := Select(checks)
		require.NoError(t, err)
		for _, r := range rules {
			names = append(names, r.Name)
		}
		return names
	}
	standard := selected()
	assert.Contains(t, standard, "bareclient")
	assert.NotContains(t, standard, "nojitter")
	assert.Equal(t, Names(), selected("all"))
	assert.Equal(t, []string{"freshkey", "nojitter"}, selected("nojitter", " freshkey"))
	assert.ElementsMatch(t, append(slices.Clone(standard), "nojitter"), selected("nojitter", "default"))
	assert.ElementsMatch(t, standard, append(selected("-bareclient"), "bareclient"))
	assert.Equal(t, standard, selected("-bareclient", "default"))

	_, err := Select([]string{"nojiter"})
	assert.EqualError(t, err, `unknown rule "nojiter"; did you mean "nojitter"?`)
	_, err = Select([]string{"freshkey", "-freshkey"})
	assert.ErrorContains(t, err, "no rule")
}

func TestSchemaNamesEveryRule(t *testing.T) {
	schema, err := os.ReadFile("../resilvet.schema.json")
	require.NoError(t, err)
	_, rest, _ := strings.Cut(string(schema), "^(all|default|-?(")
	names, _, _ := strings.Cut(rest, ")")
	assert.ElementsMatch(t, strings.Split(names, "|"), Names())
}

func TestSuiteReportsARulesShare(t *testing.T) {
	dir, fset := t.TempDir(), token.NewFileSet()
	at := fset.AddFile(filepath.Join(dir, "a.go"), -1, 10).Pos(1)
	excluded := fset.AddFile(filepath.Join(dir, "old.go"), -1, 10).Pos(1)
	result := &rule.Result{Findings: []rule.Finding{
		{
			Rule: "freshkey", Pos: at, Message: "shown",
			Chain: []rule.Step{{Pos: at, Message: "here"}, {Package: "far", Message: "there"}},
			Fix:   &rule.Fix{Title: "first", Alternative: &rule.Fix{Title: "second"}},
		},
		{Rule: "freshkey", Pos: at, Message: "needs the runtime", Fix: &rule.Fix{Title: "wrap", NeedsRuntime: true}},
		{Rule: "freshkey", Pos: at, Ignored: "why"},
		{Rule: "freshkey", Pos: excluded},
		{Rule: "notimeout", Pos: at},
	}}
	freshkey := All[slices.Index(Names(), "freshkey")]
	run := func(runtime bool) (reported []analysis.Diagnostic) {
		suite, err := NewSuite(&config.Config{Dir: dir, Exclude: []string{"old.go"}, Runtime: runtime})
		require.NoError(t, err)
		_, err = suite.Analyzer(freshkey, func(*analysis.Diagnostic) {}).Run(&analysis.Pass{
			Fset:     fset,
			ResultOf: map[*analysis.Analyzer]any{suite.check: result},
			Report:   func(d analysis.Diagnostic) { reported = append(reported, d) },
		})
		require.NoError(t, err)
		return reported
	}
	assert.Equal(t, []analysis.Diagnostic{
		{
			Pos: at, Category: "freshkey", URL: freshkey.URL(), Message: "shown",
			Related:        []analysis.RelatedInformation{{Pos: at, Message: "here"}},
			SuggestedFixes: []analysis.SuggestedFix{{Message: "first"}},
		},
		{Pos: at, Category: "freshkey", URL: freshkey.URL(), Message: "needs the runtime"},
	}, run(false))
	assert.Equal(t, []analysis.SuggestedFix{{Message: "wrap"}}, run(true)[1].SuggestedFixes)
}

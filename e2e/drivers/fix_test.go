package drivers_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	h "github.com/resilvet/resilvet/e2e/internal/harness"
)

// faults counts a project's findings by function and rule: those with a fix, and those without.
// The command type-checks all that it analyses.
func faults(t *testing.T, p *h.Project, pattern string) (fixable, others map[string]int) {
	t.Helper()
	r := p.Resilvet("-checks=all", "-format=json", pattern)
	require.Equal(t, 1, r.Code, r.Err)
	fixable, others = map[string]int{}, map[string]int{}
	for line := range strings.Lines(r.Out) {
		var f struct {
			Package, Func, Rule string
			Fix                 *struct{}
		}
		require.NoError(t, json.Unmarshal([]byte(line), &f))
		if fault := f.Package + "." + f.Func + ": " + f.Rule; f.Fix != nil {
			fixable[fault]++
		} else {
			others[fault]++
		}
	}
	return fixable, others
}

func golangciAppliesTheFixes(t *testing.T, p *h.Project) {
	t.Helper()
	fix := func() {
		r := runGolangci(t, p, "--enable-only=resilvet", "--fix")
		require.LessOrEqual(t, r.Code, 1, r.Err)
		assert.NotContains(t, r.Err, "conflict")
	}
	fixable, before := faults(t, p, "./...")
	require.Greater(t, len(fixable), 100)

	fix()
	due, _ := faults(t, p, "./...")
	for fault := range due {
		assert.Zero(t, fixable[fault], "%s outlived its fix", fault)
	}
	// golangci-lint makes one round, so a fix that another has uncovered or held up takes a second.
	t.Log(len(fixable), "fixes in the first round and", len(due), "in the second:", due)
	fix()
	due, after := faults(t, p, "./...")
	assert.Empty(t, due, "a further run would change these")
	for fault, n := range after {
		assert.LessOrEqual(t, n, before[fault], "%s is new", fault)
	}
}

func TestGoFixAppliesTheFixes(t *testing.T) {
	t.Parallel()
	p := h.New(t, shop())
	require.Len(t, command(t, p), 2)
	p.Must("go", "fix", "-fixtool="+h.Tool(t, "resilvet"), "./...")
	p.Must("go", "build", "./...")
	assert.Empty(t, command(t, p))
}

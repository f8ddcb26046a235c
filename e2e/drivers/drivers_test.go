// Package drivers_test runs resilvet inside golangci-lint and go vet.
package drivers_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	h "github.com/resilvet/resilvet/e2e/internal/harness"
)

// A driver returns a project's findings, each as "file:line:column: message (rule)".
type driver func(t *testing.T, p *h.Project) []string

var drivers = map[string]driver{"command": command, "golangci-lint": golangci, "vet": vet}

func command(t *testing.T, p *h.Project) []string {
	t.Helper()
	r := p.Resilvet("./...")
	return lines(t, r, r.Out)
}

// findingLine tells a finding from the steps of its chain and from vet's headings.
var findingLine = regexp.MustCompile(`(?m)^(?:\./)?(\S.*\.go:\d+:\d+: \S.* \([a-z]+\))$`)

func lines(t *testing.T, r h.Result, text string) []string {
	t.Helper()
	var found []string
	for _, match := range findingLine.FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	require.Equal(t, min(len(found), 1), r.Code, r.Err)
	return found
}

func vet(t *testing.T, p *h.Project) []string {
	t.Helper()
	r := p.Run("go", "vet", "-vettool="+h.Tool(t, "resilvet"), "./...")
	return lines(t, r, r.Err)
}

func runGolangci(t *testing.T, p *h.Project, args ...string) h.Result {
	t.Helper()
	return p.Run(h.Tool(t, "golangci-lint"), append([]string{"run", "--allow-parallel-runners", "--show-stats=false"}, args...)...)
}

// golangci uses the project's .golangci.yml, or else the published example.
func golangci(t *testing.T, p *h.Project) []string {
	t.Helper()
	args := []string{"--enable-only=resilvet", "--output.json.path=stdout", "--path-mode=abs"}
	if _, err := os.Stat(p.Path(".golangci.yml")); err != nil {
		args = append(args, "--config="+h.Root(".golangci.example.yml"))
	}
	r := runGolangci(t, p, args...)
	var report struct {
		Issues []struct {
			Text string
			Pos  struct {
				Filename     string
				Line, Column int
			}
		}
	}
	require.NoError(t, json.Unmarshal([]byte(r.Out), &report), r.Err)
	var found []string
	for _, issue := range report.Issues {
		rule, message, _ := strings.Cut(issue.Text, ": ")
		file, err := filepath.Rel(p.Dir, issue.Pos.Filename)
		require.NoError(t, err)
		found = append(found, fmt.Sprintf("%s:%d:%d: %s (%s)", file, issue.Pos.Line, issue.Pos.Column, message, rule))
	}
	require.Equal(t, min(len(found), 1), r.Code, r.Err)
	return found
}

func places(findings []string) []string { return h.Result{Out: strings.Join(findings, "\n")}.Places() }

// withSettings returns the published .golangci.yml with other settings, which are
// one line of YAML.
func withSettings(t *testing.T, settings string) string {
	t.Helper()
	example := h.Read(t, ".golangci.example.yml")
	require.Contains(t, example, "checks: [default]")
	return strings.Replace(example, "checks: [default]", settings, 1)
}

// shop has a finding in a package, and another in one that it imports.
func shop() h.Files {
	return h.Files{
		"go.mod":       h.Module(""),
		"feed/feed.go": h.Package("feed", h.Fault("Fetch")),
		"app/app.go":   h.Package("app", h.Fault("Fetch")),
		"app/deps.go":  "package app\n\nimport _ \"example.com/shop/feed\"\n",
	}
}

func TestChangedSettingsLeaveNoStaleResults(t *testing.T) {
	t.Parallel()
	const app, feed = "app/app.go:5", "feed/feed.go:5"
	for name, run := range drivers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := h.New(t, shop())
			after := func(change h.Files, want ...string) {
				t.Helper()
				p.Write(change)
				assert.ElementsMatch(t, want, places(run(t, p)), change)
			}
			after(h.Files{".golangci.yml": withSettings(t, "exclude: [app]")}, feed)
			after(h.Files{".golangci.yml": withSettings(t, "")}, app, feed)
			after(h.Files{".resilvet.yml": "checks: [-notimeout]"})

			require.Zero(t, p.Resilvet("baseline", "-baseline=old", "-checks=default", "./feed").Code)
			after(h.Files{".resilvet.yml": "baseline: old"}, app)
			require.Zero(t, p.Resilvet("baseline").Code)
			after(nil)
		})
	}
}

func TestFaultySettingsStopEveryDriver(t *testing.T) {
	t.Parallel()
	p := h.New(t, shop())
	p.Write(h.Files{".golangci.yml": withSettings(t, "checks: [freshky]")})
	for _, r := range []h.Result{p.Resilvet(), runGolangci(t, p), p.Run("go", "vet", "-vettool="+h.Tool(t, "resilvet"), "./...")} {
		assert.NotZero(t, r.Code)
		assert.Regexp(t, `unknown rule \\?"freshky\\?"; did you mean \\?"freshkey`, r.Err)
	}
}

func TestVetKeepsTheFindingsOfAFormerDependency(t *testing.T) {
	t.Parallel()
	p := h.New(t, shop())
	// Settings that govern only a dependency are not read.
	p.Write(h.Files{"feed/.resilvet.yml": "nonsense: true"})
	tool := "-vettool=" + h.Tool(t, "resilvet")
	r := p.Run("go", "vet", tool, "./app")
	assert.Equal(t, []string{"app/app.go:5"}, places(lines(t, r, r.Err)))

	p.Write(h.Files{"feed/.resilvet.yml": ""})
	assert.Zero(t, p.Run("go", "vet", tool, "-notimeout=false", "./feed").Code)
	assert.Equal(t, 1, p.Run("go", "vet", tool, "./app").Code)
	assert.ElementsMatch(t, []string{"app/app.go:5", "feed/feed.go:5"}, places(vet(t, p)))
}

func TestExampleBuildsTheGolangciLintThatIsTested(t *testing.T) {
	t.Parallel()
	version := h.At(t, h.Root("e2e")).Must("go", "list", "-m", "-f={{.Version}}", "github.com/golangci/golangci-lint/v2")
	example := h.Read(t, ".custom-gcl.example.yml")
	assert.Contains(t, example, "\nversion: "+version+"\n")
	imported := regexp.MustCompile(`import: (\S+)`).FindStringSubmatch(example)[1]
	assert.Contains(t, h.Read(t, "e2e/testdata/golangci-lint/main.go"), `_ "`+imported+`"`)
}

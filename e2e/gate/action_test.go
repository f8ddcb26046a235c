//go:build integration

package gate_test

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	h "github.com/resilvet/resilvet/e2e/internal/harness"
)

var expression = regexp.MustCompile(`\$\{\{ (.*?) \}\}`)

// runAction runs the scripts of action.yml as GitHub's runner would, given the
// values of its expressions, and returns the result of the last to run.
func runAction(t *testing.T, p *h.Project, values map[string]string) (last h.Result) {
	t.Helper()
	var action struct {
		Inputs map[string]struct{ Default string }
		Runs   struct {
			Steps []struct {
				ID, Run string
				Dir     string `yaml:"working-directory"`
				Env     map[string]string
			}
		}
	}
	require.NoError(t, yaml.Unmarshal([]byte(h.Read(t, "action.yml")), &action))
	known := map[string]string{}
	for name, input := range action.Inputs {
		known["inputs."+name] = input.Default
	}
	maps.Copy(known, values)
	expand := func(text string) string {
		return expression.ReplaceAllStringFunc(text, func(e string) string { return known[e[4:len(e)-3]] })
	}
	for _, step := range action.Runs.Steps {
		if step.Run == "" {
			continue
		}
		require.NotContains(t, step.Run, "${{", "a value in a script would be code")
		outputs := filepath.Join(t.TempDir(), "outputs")
		env := []string{"GITHUB_ACTION_PATH=" + h.Root(), "GITHUB_OUTPUT=" + outputs, "RUNNER_OS=Linux", "RUNNER_ARCH=X64"}
		for name, value := range step.Env {
			env = append(env, name+"="+expand(value))
		}
		if last = p.In(expand(step.Dir), env...).Run("bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step.Run); last.Code != 0 {
			break
		}
		data, _ := os.ReadFile(outputs)
		name, value, _ := strings.Cut(strings.TrimSpace(string(data)), "=")
		known["steps."+step.ID+".outputs."+name] = value
	}
	return last
}

func TestAction(t *testing.T) {
	t.Parallel()
	origin := h.New(t, h.Files{"api/go.mod": h.Module(""), "api/a.go": h.Package("a", h.Fault("Old"))})
	first := origin.Git("rev-parse", "HEAD")
	origin.Git("checkout", "-b", "topic")
	origin.Commit(h.Files{"api/new.go": h.Package("a", h.Fault("New"))})
	temp := t.TempDir()
	p := origin.In(t.TempDir(), "RUNNER_TEMP="+temp, "GITHUB_BASE_REF=main", "GITHUB_REF_NAME=topic")
	p.Git("clone", origin.Dir, ".")

	onlyNew, all := []string{"api/new.go"}, []string{"api/a.go", "api/new.go"}
	for _, test := range []struct {
		event  string
		values map[string]string
		want   []string
	}{
		{"pull_request", nil, onlyNew},
		{"pull_request", map[string]string{"inputs.working-directory": "api", "inputs.sarif-file": "out/all.sarif"}, onlyNew},
		{"pull_request", map[string]string{"inputs.since": "HEAD"}, nil},
		{"pull_request", map[string]string{"inputs.since": "none"}, all},
		{"pull_request", map[string]string{"inputs.args": "-checks freshkey\n./api/..."}, nil},
		{"merge_group", map[string]string{"github.event.merge_group.base_sha": first}, onlyNew},
		{"push", map[string]string{"github.event.before": first}, onlyNew},
		{"push", map[string]string{"github.event.before": strings.Repeat("0", 40), "github.event.repository.default_branch": "main"}, onlyNew},
		{"schedule", nil, all},
	} {
		r := runAction(t, p.In(".", "GITHUB_EVENT_NAME="+test.event), test.values)
		var files []string
		for _, match := range regexp.MustCompile(`(?m)^::error file=(.*?),line=5,`).FindAllStringSubmatch(r.Out, -1) {
			files = append(files, match[1])
		}
		assert.Equal(t, test.want, files, "%s %v: %s", test.event, test.values, r.Err)
		assert.Equal(t, min(len(test.want), 1), r.Code, r.Err)
	}
	assert.Contains(t, p.Read("api/out/all.sarif"), `"uri": "api/a.go"`)
	assert.DirExists(t, filepath.Join(temp, "resilvet", "cache"))

	r := runAction(t, p.In(".", "GITHUB_EVENT_NAME=push"), map[string]string{"inputs.since": "$(echo main)", "inputs.args": "*"})
	assert.Equal(t, 2, r.Code)
	assert.Contains(t, r.Err, "-since $(echo main): unknown revision")
}

func TestActionlintPassesTheWorkflows(t *testing.T) {
	t.Parallel()
	files := h.Files{"action/action.yml": h.Read(t, "action.yml")}
	for _, dir := range []string{".github/workflows", "examples/workflows"} {
		entries, err := os.ReadDir(h.Root(dir))
		require.NoError(t, err)
		require.NotEmpty(t, entries)
		for _, entry := range entries {
			// actionlint checks the inputs of a local action, and its action.yml.
			text := h.Read(t, dir+"/"+entry.Name())
			files[".github/workflows/"+entry.Name()] = regexp.MustCompile(`resilvet/resilvet@\S+`).ReplaceAllString(text, "./action")
		}
	}
	p := h.New(t, files)
	p.Must("actionlint")
	p.Must("shellcheck", h.Root("scripts/action.sh"), h.Root(".ci/run"))
}

func TestReviewdogReadsSARIF(t *testing.T) {
	t.Parallel()
	const odd = "api/a 100%, <b>.go"
	p := h.New(t, h.Files{"api/go.mod": h.Module(""), "api/a.go": h.Package("a", h.Fault("Old")+" //nolint:resilvet // why")})
	review := func() h.Result {
		p.Write(h.Files{"log.sarif": p.In("api").Resilvet("-format", "sarif").Out})
		return p.Run("sh", "-c", "reviewdog -f=sarif -reporter=rdjsonl -filter-mode=nofilter -fail-level=error <log.sarif")
	}
	assert.Zero(t, review().Code, "a suppressed finding fails nothing")
	p.Write(h.Files{odd: h.Package("a", h.Fault("New"))})
	r := review()
	assert.Equal(t, 1, r.Code, r.Err)
	assert.Contains(t, r.Out, `"path":"`+odd+`"`)
}

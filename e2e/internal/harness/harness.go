// Package harness runs resilvet and its neighbours as users do: as programs, on
// projects in real git repositories.
package harness

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

// Root returns a path in resilvet's own checkout.
func Root(elem ...string) string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(file, "../../../..", filepath.Join(elem...))
}

// Read returns the text of a file in resilvet's own checkout.
func Read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(Root(name))
	require.NoError(t, err)
	return string(data)
}

var tools = map[string]func() ([]byte, error){
	"resilvet":      build(".", "resilvet"),
	"golangci-lint": build("e2e", "golangci-lint"),
}

func build(module, tool string) func() ([]byte, error) {
	return sync.OnceValues(func() ([]byte, error) {
		cmd := exec.Command("go", "-C", Root(module), "tool", "-n", tool)
		cmd.Stderr = os.Stderr
		return cmd.Output()
	})
}

// Tool returns the executable of "resilvet" or "golangci-lint". Each is a tool
// of its module, so the go command builds it once for all tests and all runs.
func Tool(t *testing.T, name string) string {
	t.Helper()
	path, err := tools[name]()
	require.NoError(t, err)
	return strings.TrimSpace(string(path))
}

// QuickBuild is an item of GOFLAGS that more than halves the time to compile.
const QuickBuild = `"-gcflags=all=-N -l -dwarf=false"`

// Files maps paths, with slashes, to their text.
type Files map[string]string

// A Project is a folder, and the environment of the programs that run in it.
type Project struct {
	t   *testing.T
	Dir string
	Env []string
}

// At returns the project in a folder. It has caches of its own, and git reads
// none of the user's settings.
func At(t *testing.T, dir string) *Project {
	t.Helper()
	return &Project{t, dir, []string{
		"RESILVET_CACHE=" + t.TempDir(), "GOLANGCI_LINT_CACHE=" + t.TempDir(),
		"GIT_CONFIG_GLOBAL=" + os.DevNull, "GIT_CONFIG_NOSYSTEM=1",
		"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com",
		"GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com",
	}}
}

// New returns a repository whose branch main has one commit, of the files.
func New(t *testing.T, files Files) *Project {
	t.Helper()
	p := At(t, filepath.Join(t.TempDir(), "café shop"))
	p.Write(files)
	p.Git("init", "--initial-branch=main")
	p.Commit(nil)
	return p
}

// In returns the project as seen from another folder, with more environment.
func (p *Project) In(dir string, env ...string) *Project {
	return &Project{p.t, p.Path(dir), slices.Concat(p.Env, env)}
}

// Path returns the absolute form of a path in the project.
func (p *Project) Path(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(p.Dir, name)
}

// Write writes files. One with no text is removed.
func (p *Project) Write(files Files) {
	p.t.Helper()
	for name, text := range files {
		if text == "" {
			require.NoError(p.t, os.RemoveAll(p.Path(name)))
			continue
		}
		require.NoError(p.t, os.MkdirAll(filepath.Dir(p.Path(name)), 0o777))
		require.NoError(p.t, os.WriteFile(p.Path(name), []byte(text), 0o777))
	}
}

// Read returns the text of a file.
func (p *Project) Read(name string) string {
	p.t.Helper()
	data, err := os.ReadFile(p.Path(name))
	require.NoError(p.t, err)
	return string(data)
}

// Commit writes files and commits all changes.
func (p *Project) Commit(files Files) {
	p.t.Helper()
	p.Write(files)
	p.Git("add", "--all")
	p.Git("commit", "--allow-empty", "--message=change")
}

// Git runs git, which must succeed, and returns its output.
func (p *Project) Git(args ...string) string {
	p.t.Helper()
	return p.Must("git", args...)
}

// Must runs a program that must succeed, and returns its output.
func (p *Project) Must(program string, args ...string) string {
	p.t.Helper()
	r := p.Run(program, args...)
	require.Zero(p.t, r.Code, "%s %q:\n%s%s", program, args, r.Out, r.Err)
	return strings.TrimSpace(r.Out)
}

// Resilvet runs the command.
func (p *Project) Resilvet(args ...string) Result {
	p.t.Helper()
	return p.Run(Tool(p.t, "resilvet"), args...)
}

// Run runs a program to its end.
func (p *Project) Run(program string, args ...string) Result {
	p.t.Helper()
	_, wait := p.Start(program, args...)
	return wait()
}

// Start starts a program, and returns the function that waits for its end.
func (p *Project) Start(program string, args ...string) (*os.Process, func() Result) {
	p.t.Helper()
	var out, errs strings.Builder
	cmd := exec.CommandContext(p.t.Context(), program, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = p.Dir, &out, &errs
	cmd.Env = append(cmd.Environ(), p.Env...)
	require.NoError(p.t, cmd.Start())
	return cmd.Process, func() Result {
		p.t.Helper()
		if err := cmd.Wait(); !errors.As(err, new(*exec.ExitError)) {
			require.NoError(p.t, err)
		}
		return Result{cmd.ProcessState.ExitCode(), out.String(), errs.String()}
	}
}

// A Result is how a program ended. Code is -1 if a signal ended it.
type Result struct {
	Code     int
	Out, Err string
}

// Places returns the "file:line" of each line of findings.
func (r Result) Places() []string {
	var places []string
	for line := range strings.Lines(r.Out) {
		file, rest, _ := strings.Cut(line, ":")
		number, _, _ := strings.Cut(rest, ":")
		places = append(places, filepath.ToSlash(file)+":"+number)
	}
	return places
}

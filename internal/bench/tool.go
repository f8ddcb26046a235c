//go:build unix

package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"syscall"
	"time"
)

// A tool is a command line to be timed.
type tool struct {
	args, env []string
	// cache is the folder of the tool's own cache, if it has one.
	cache string
	// files are written before each run, by absolute path.
	files map[string]string
}

func (b *bench) resilvet(args ...string) tool {
	cache := b.path("resilvet-cache")
	return tool{args: append([]string{b.programs["resilvet"]}, args...), env: []string{"RESILVET_CACHE=" + cache}, cache: cache}
}

// golangci returns golangci-lint with the given settings under "linters".
func (b *bench) golangci(name, linters string) tool {
	cache, config := b.path(name+"-cache"), b.path(name+".yml")
	return tool{
		args: []string{b.programs["golangci-lint"], "run", "--config", config, "--tests=false", "--allow-parallel-runners", "./..."},
		env:  []string{"GOLANGCI_LINT_CACHE=" + cache}, cache: cache,
		files: map[string]string{config: `{version: "2", linters: {` + linters + "}}"},
	}
}

// noctx is the cheapest use of golangci-lint that needs types.
func (b *bench) noctx() tool { return b.golangci("noctx", "default: none, enable: [noctx]") }

// rivals returns resilvet with all its rules, and its two peers.
func (b *bench) rivals() []tool {
	cache := b.path("staticcheck-cache")
	return []tool{
		b.resilvet("-checks", "all", "./..."), b.noctx(),
		{args: []string{b.programs["staticcheck"], "-tests=false", "./..."}, env: []string{"STATICCHECK_CACHE=" + cache}, cache: cache},
	}
}

// forget empties the tool's cache.
func (t tool) forget() error { return os.RemoveAll(t.cache) }

// A cost is what one run took, with the programs that it started.
type cost struct {
	wall, cpu time.Duration
	// megabytes is the peak memory of the largest process.
	megabytes int64
}

func (c cost) String() string {
	return fmt.Sprintf("%.2f s (%.2f CPU)", c.wall.Seconds(), c.cpu.Seconds())
}

var notCompiled = regexp.MustCompile(`(?m)^.*\((typecheck|compile)\)$`)

func (t tool) command(dir string) *exec.Cmd {
	cmd := exec.Command(t.args[0], t.args[1:]...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), t.env...)
	return cmd
}

func (t tool) run(dir string) (cost, error) {
	for file, text := range t.files {
		if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
			return cost{}, err
		}
	}
	cmd := t.command(dir)
	start := time.Now()
	out, err := cmd.CombinedOutput()
	wall := time.Since(start)
	// Exit code 1 is for findings. A tool that gave up must not count as fast.
	if exit := new(exec.ExitError); err != nil && (!errors.As(err, &exit) || exit.ExitCode() != 1) {
		return cost{}, fmt.Errorf("%s: %w\n%s", cmd, err, out)
	}
	if line := notCompiled.Find(out); line != nil {
		return cost{}, fmt.Errorf("%s could not compile the module, so its times would mean nothing: %s", t.args[0], line)
	}
	state := cmd.ProcessState
	peak := int64(state.SysUsage().(*syscall.Rusage).Maxrss) >> 10 //nolint:unconvert // its type varies with the system
	if runtime.GOOS == "darwin" {
		peak >>= 10 // it counts bytes there
	}
	return cost{wall, state.UserTime() + state.SystemTime(), peak}, nil
}

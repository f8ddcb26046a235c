package gate_test

import (
	"io"
	"os/exec"
	"slices"
	"testing"

	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	h "github.com/resilvet/resilvet/e2e/internal/harness"
)

func TestTerminalGetsMoreThanAPipe(t *testing.T) {
	t.Parallel()
	p := h.New(t, legacy())
	onTerminal := func(env ...string) string {
		cmd := exec.Command(h.Tool(t, "resilvet"))
		cmd.Dir = p.Dir
		cmd.Env = slices.Concat(cmd.Environ(), p.Env, []string{"TERM=xterm"}, env)
		terminal, err := pty.Start(cmd)
		require.NoError(t, err)
		defer terminal.Close()
		screen, _ := io.ReadAll(terminal) // Linux ends it with an error
		require.EqualError(t, cmd.Wait(), "exit status 1")
		return string(screen)
	}
	assert.Contains(t, onTerminal("NO_COLOR="), "\x1b[")

	plain := onTerminal("NO_COLOR=1")
	assert.NotContains(t, plain, "\x1b")
	assert.Contains(t, plain, "5 | "+h.Fault("Old"))
	assert.Regexp(t, `1 finding .*in 1 package`, plain)

	piped := p.Resilvet()
	finds(t, piped, "feed/feed.go:5")
	assert.Empty(t, piped.Err)
}

package gate_test

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	h "github.com/resilvet/resilvet/e2e/internal/harness"
)

// withNewFault returns a project in which -since finds one of two findings.
func withNewFault(t *testing.T) (p *h.Project, args []string, want string) {
	t.Helper()
	p = h.New(t, legacy())
	p.Write(h.Files{"feed/new.go": h.Package("feed", h.Fault("New"))})
	return p, []string{"-since", "main"}, "feed/new.go:5"
}

func TestInterruptedRunNeverPassesAndHarmsNoLaterRun(t *testing.T) {
	t.Parallel()
	p, args, want := withNewFault(t)
	resilvet := h.Tool(t, "resilvet")
	start := time.Now()
	finds(t, p.Resilvet(args...), want)
	whole := time.Since(start)

	const moments = 8
	for i := range moments {
		p := p.In(".", "RESILVET_CACHE="+t.TempDir(), "TMPDIR="+t.TempDir())
		process, wait := p.Start(resilvet, args...)
		time.Sleep(whole * time.Duration(i+1) / moments)
		_ = process.Signal([]os.Signal{syscall.SIGKILL, syscall.SIGINT}[i%2]) // it may have ended
		switch r := wait(); r.Code {
		case -1:
		case 2:
			assert.Equal(t, "resilvet: interrupted\n", r.Err)
		default:
			finds(t, r, want)
		}
		finds(t, p.Resilvet(args...), want)
	}
}

func TestRunsAtOnceShareACache(t *testing.T) {
	t.Parallel()
	p, args, want := withNewFault(t)
	var waits []func() h.Result
	for range 3 {
		_, wait := p.Start(h.Tool(t, "resilvet"), args...)
		waits = append(waits, wait)
	}
	for _, wait := range waits {
		finds(t, wait(), want)
	}
}

func TestSpoiltCacheCostsNoFinding(t *testing.T) {
	t.Parallel()
	spoil := map[string]func(path, text string) error{
		"truncated": func(path, text string) error { return os.Truncate(path, int64(len(text)/2)) },
		"overwritten": func(path, text string) error {
			return os.WriteFile(path, []byte(strings.Repeat("x", len(text))), 0o666)
		},
		"data lost": func(path, _ string) error {
			if strings.HasSuffix(path, "-d") {
				return os.Remove(path)
			}
			return nil
		},
		// Root may write to a read-only file, but nobody can write to a folder.
		"unwritable": func(path, _ string) error {
			if err := os.Remove(path); err != nil {
				return err
			}
			return os.Mkdir(path, 0o555)
		},
	}
	p, args, want := withNewFault(t)
	for name, damage := range spoil {
		cache := filepath.Join(t.TempDir(), name)
		p := p.In(".", "RESILVET_CACHE="+cache)
		finds(t, p.Resilvet(args...), want)
		entries := contents(t, cache)
		require.NotEmpty(t, entries)
		for path, text := range entries {
			require.NoError(t, damage(path, text))
		}
		finds(t, p.Resilvet(args...), want)
	}
	finds(t, p.In(".", "RESILVET_CACHE="+p.Path("go.mod")).Resilvet(args...), want)
}

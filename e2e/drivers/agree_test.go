package drivers_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	h "github.com/resilvet/resilvet/e2e/internal/harness"
)

// The steps share one copy, since golangci-lint and vet compile all of it.
func TestFixtures(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	p := h.At(t, dir).In(dir, "GOFLAGS="+h.QuickBuild)
	require.NoError(t, os.CopyFS(p.Dir, os.DirFS(h.Root("testdata/src"))))
	p.Must("go", "mod", "edit", "-replace=github.com/resilvet/resilvet/runtime="+h.Root("runtime"))
	p.Write(h.Files{".golangci.yml": withSettings(t, "{checks: [all], runtime: true}")})

	driversAgree(t, p)
	golangciAppliesTheFixes(t, p)
}

func driversAgree(t *testing.T, p *h.Project) {
	t.Helper()
	want := command(t, p)
	require.Greater(t, len(want), 100)
	assert.ElementsMatch(t, want, golangci(t, p), "golangci-lint")
	assert.ElementsMatch(t, want, vet(t, p), "go vet")
}

// Steps of evidence must not become issues that outlive a suppression.
func TestNolintSilencesAFindingWithItsChain(t *testing.T) {
	t.Parallel()
	p := h.New(t, h.Retried("POST"))
	p.Write(h.Files{".golangci.yml": withSettings(t, "")})
	assert.Equal(t, []string{h.RetriedAt}, places(golangci(t, p)))

	p.Write(h.Files{"app/app.go": strings.Replace(p.Read("app/app.go"), "== nil {", "== nil { //nolint:resilvet", 1)})
	assert.Empty(t, golangci(t, p))
	assert.Empty(t, command(t, p))
}

package drivers_test

import (
	"os"
	"path/filepath"
	"regexp"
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
	dropLargeLibraries(t, p)

	driversAgree(t, p)
	golangciAppliesTheFixes(t, p)
}

var largeLibrary = regexp.MustCompile(`aws-sdk|stripe-go|google\.golang\.org|k8s\.io|mongo-driver|gin-gonic|gofiber|sarama|kafka-go|go-redis|jackc|gorm\.io|nats-io`)

// dropLargeLibraries deletes the fixtures whose libraries take minutes to
// compile. No driver knows one library from another.
func dropLargeLibraries(t *testing.T, p *h.Project) {
	t.Helper()
	for line := range strings.Lines(p.Must("go", "list", "-f", "{{.Dir}}\t{{.Deps}}", "./...")) {
		if dir, deps, _ := strings.Cut(line, "\t"); largeLibrary.MatchString(deps) {
			files, err := filepath.Glob(filepath.Join(dir, "*.go"))
			require.NoError(t, err)
			for _, file := range files {
				require.NoError(t, os.Remove(file))
			}
		}
	}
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

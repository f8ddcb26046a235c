package catalog_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/resilvet/resilvet/e2e/internal/harness"
)

// The fixtures go through the command, which is far quicker on these libraries than analysistest.
func TestFixtures(t *testing.T) {
	dir := harness.Root("e2e/catalog/testdata")
	wanted := expectations(t, dir)
	require.NotEmpty(t, wanted)

	out := harness.At(t, dir).Resilvet("-checks", "all", "-format", "json", "./libraries/...")
	require.Equal(t, 1, out.Code, out.Err)
	for line := range strings.Lines(out.Out) {
		var f struct {
			Rule, File, Message string
			Line                int
		}
		require.NoError(t, json.Unmarshal([]byte(line), &f))
		at, text := fmt.Sprintf("%s:%d", filepath.ToSlash(f.File), f.Line), f.Rule+": "+f.Message
		i := slices.IndexFunc(wanted, func(e expectation) bool { return e.at == at && regexp.MustCompile(e.pattern).MatchString(text) })
		if assert.GreaterOrEqual(t, i, 0, "%s: unexpected %s", at, text) {
			wanted = slices.Delete(wanted, i, i+1)
		}
	}
	assert.Empty(t, wanted, "not reported")
}

// An expectation is one pattern of a "want" comment.
type expectation struct{ at, pattern string }

var quoted = regexp.MustCompile(`"([^"]*)"`)

func expectations(t *testing.T, dir string) (all []expectation) {
	t.Helper()
	files, err := fs.Glob(os.DirFS(dir), "libraries/*/*.go")
	require.NoError(t, err)
	for _, file := range files {
		source, err := os.ReadFile(filepath.Join(dir, file))
		require.NoError(t, err)
		for i, line := range strings.Split(string(source), "\n") {
			_, comment, _ := strings.Cut(line, "// want ")
			for _, match := range quoted.FindAllStringSubmatch(comment, -1) {
				all = append(all, expectation{fmt.Sprintf("%s:%d", file, i+1), match[1]})
			}
		}
	}
	return all
}

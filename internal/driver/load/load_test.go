package load

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/resilvet/resilvet/internal/driver/cache"
	"github.com/resilvet/resilvet/internal/testtree"
)

const tree = testtree.Module + `
require example.com/lib v0.0.0

replace example.com/lib => ./testdata/lib
-- a/a.go --
package a

import _ "example.com/lib"
-- a/off.go --
//go:build off

package a
-- testdata/lib/go.mod --
module example.com/lib
-- testdata/lib/lib.go --
package lib
`

func TestListingIsKeptUntilItsInputsChange(t *testing.T) {
	for name, test := range map[string]struct {
		edit string
		kept bool
	}{
		"nothing":            {"", true},
		"a declaration":      {"-- a/a.go --\n// Package a.\npackage a\n\nimport _ \"example.com/lib\"\n\nvar N int\n", true},
		"a test":             {"-- a/a_test.go --\npackage a\n", true},
		"an import":          {"-- a/a.go --\npackage a\n", false},
		"a constraint":       {"-- a/off.go --\n//go:build !off\n\npackage a\n", false},
		"a file":             {"-- a/b.go --\npackage a\n", false},
		"a package":          {"-- b/c/c.go --\npackage c\n", false},
		"a nested module":    {"-- a/go.mod --\nmodule a\n", false},
		"a workspace":        {"-- go.work --\ngo 1.27\n\nuse .\n", false},
		"go.sum":             {"-- go.sum --\n", false},
		"a replacement":      {"-- testdata/lib/more.go --\npackage lib\n", false},
		"its go.mod":         {"-- testdata/lib/go.mod --\nmodule example.com/lib\n\ngo 1.21\n", false},
		"a package: vendor/": {"-- a/vendor/v.go --\npackage vendor\n", false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			store := cache.Open(t.TempDir())
			query := Query{Dir: testtree.New(t, tree), Patterns: []string{"./..."}}
			graph, err := List(t.Context(), query, store)
			require.NoError(t, err)

			// A mark in the stored listing shows where the next answer comes from.
			stored := cache.Get[listing](store, query.key(graph.Env))
			require.NotNil(t, stored)
			stored.Unmatched = []string{"mark"}
			cache.Put(store, query.key(graph.Env), stored)

			testtree.Write(t, query.Dir, test.edit)
			graph, err = List(t.Context(), query, store)
			require.NoError(t, err)
			assert.Equal(t, test.kept, len(graph.Unmatched) == 1 && graph.Unmatched[0] == "mark")
		})
	}
}

func TestListingOfFilesJustChangedIsNotKept(t *testing.T) {
	store := cache.Open(t.TempDir())
	query := Query{Dir: testtree.New(t, tree), Patterns: []string{"./..."}}
	// A time after the start is that of a file saved while the go command ran.
	later := time.Now().Add(time.Hour)
	require.NoError(t, os.Chtimes(filepath.Join(query.Dir, "a", "a.go"), later, later))
	graph, err := List(t.Context(), query, store)
	require.NoError(t, err)
	assert.Nil(t, cache.Get[listing](store, query.key(graph.Env)))
}

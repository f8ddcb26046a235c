// Package testtree writes the folders that tests analyse.
package testtree

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/tools/txtar"
)

// Module is a go.mod file, in txtar form.
const Module = "-- go.mod --\nmodule example.com/shop\n\ngo 1.27\n"

// Fault returns a file, in txtar form, with one finding of notimeout on line 6.
func Fault(file, pkg string) string {
	return "-- " + file + " --\npackage " + pkg + `

import "net/http"

func Fetch(url string) (*http.Response, error) {
	return http.Get(url)
}
`
}

// New returns a new folder that holds the files of a txtar archive. Its path has
// a space and an accent.
func New(t testing.TB, archive string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "café shop")
	require.NoError(t, os.Mkdir(dir, 0o777))
	Write(t, dir, archive)
	return dir
}

// Write writes the files of a txtar archive in dir. They all get the same time
// long past, so no test can pass on the strength of a file's time.
func Write(t testing.TB, dir, archive string) {
	t.Helper()
	for _, file := range txtar.Parse([]byte(archive)).Files {
		path := filepath.Join(dir, file.Name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o777))
		require.NoError(t, os.WriteFile(path, file.Data, 0o666))
		for past := time.Unix(1e9, 0); len(path) >= len(dir); path = filepath.Dir(path) {
			require.NoError(t, os.Chtimes(path, past, past))
		}
	}
}

// Main runs a package's tests with one cache of their own, so that the standard
// library is checked once.
func Main(m *testing.M) {
	dir, err := os.MkdirTemp("", "resilvet-test")
	if err == nil {
		err = os.Setenv("RESILVET_CACHE", dir)
	}
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	m.Run()
}

package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDocsAreCurrent(t *testing.T) {
	entries, err := os.ReadDir(dir)
	require.NoError(t, err)
	want := pages()
	assert.Len(t, entries, len(want), "each file in docs/rules is a rule's page or the index")
	for name, text := range want {
		written, err := os.ReadFile(filepath.Join(dir, name))
		require.NoError(t, err)
		assert.Equal(t, text, string(written), "%s is stale: run go generate ./internal/ruledocs", name)
	}
}

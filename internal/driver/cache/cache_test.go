package cache

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTrimRemovesOnlyWhatIsUnused(t *testing.T) {
	dir := t.TempDir()
	c := Open(dir)
	unused, read, counted := Key{1}, Key{2}, Key{3}
	for _, key := range []Key{unused, read, counted} {
		c.Write(key, key[:])
	}
	past := time.Now().AddDate(0, 0, -7)
	require.NoError(t, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error { return os.Chtimes(path, past, past) }))
	_, ok := c.Read(read)
	require.True(t, ok)
	require.True(t, c.Has(counted))

	c.Trim()
	assert.False(t, c.Has(unused))
	assert.True(t, c.Has(read))
	assert.True(t, c.Has(counted))
}

func TestCleanRemovesOnlyEntries(t *testing.T) {
	dir := t.TempDir()
	notes := filepath.Join(dir, "notes")
	require.NoError(t, os.WriteFile(notes, nil, 0o666))
	Open(dir).Write(Key{1}, []byte("entry"))
	require.True(t, Open(dir).Has(Key{1}))

	require.NoError(t, Clean(dir))
	assert.False(t, Open(dir).Has(Key{1}))
	assert.FileExists(t, notes)
}

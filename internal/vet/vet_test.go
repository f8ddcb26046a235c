package vet

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func write(t *testing.T, file, text string) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(file), 0o777))
	require.NoError(t, os.WriteFile(file, []byte(text), 0o666))
}

func TestInvoked(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "vet.cfg", `{"GoFiles":["a.go"]}`)
	write(t, "lint.cfg", "tests: true")
	assert.True(t, Invoked([]string{"-V=full"}))
	assert.True(t, Invoked([]string{"-flags"}))
	assert.True(t, Invoked([]string{"-json", "vet.cfg"}))
	assert.False(t, Invoked([]string{"-config", "lint.cfg"}))
	assert.False(t, Invoked(nil))
}

func TestWithFlags(t *testing.T) {
	all := []string{"all"}
	assert.Equal(t, all, withFlags(all, []string{"-json", "vet.cfg"}))
	assert.Equal(t, []string{"nojitter", "freshkey"}, withFlags(all, []string{"-nojitter", "--freshkey=true", "vet.cfg"}))
	assert.Equal(t, []string{"all", "-freshkey"}, withFlags(all, []string{"-freshkey=false", "vet.cfg"}))
}

func TestBuildIDFollowsAllSettingsOfTheModule(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "go.mod", "module example.com/a\n")
	write(t, "here/a.go", "package a\n")
	id := func() string {
		id, err := buildID("here", "go1.27.2")
		require.NoError(t, err)
		return id
	}
	seen := map[string]bool{id(): true}
	assert.True(t, seen[id()], "with no change, results are reused")
	for _, change := range [][2]string{
		{"old", `{"resilvet-baseline":1}` + "\n" + `{"package":"a","rule":"freshkey"}`},
		{"old", `{"resilvet-baseline":1}`},
		{".resilvet.yml", "tests: true"},
		{"there/.resilvet.yml", "tests: true"},
		{"there/.resilvet.yml", "nonsense"},
	} {
		write(t, change[0], change[1])
		if change[0] == "old" {
			write(t, ".resilvet.yml", "baseline: old")
		}
		next := id()
		assert.False(t, seen[next], change)
		seen[next] = true
	}
}

func TestLosesFindings(t *testing.T) {
	for version, want := range map[string]bool{
		"": true, "go1.25.9": true, "go1.26.8": true, "go1.26.9": false, "go1.26.12": false,
		"go1.27.1": true, "go1.27.2": false, "go1.28rc1": false,
	} {
		assert.Equal(t, want, losesFindings(version), version)
	}
}

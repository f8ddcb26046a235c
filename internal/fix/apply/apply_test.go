package apply_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/resilvet/resilvet/analyzers"
	"github.com/resilvet/resilvet/internal/config"
	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/driver/cache"
	"github.com/resilvet/resilvet/internal/fix/apply"
	"github.com/resilvet/resilvet/internal/testtree"
)

func TestMain(m *testing.M) { testtree.Main(m) }

func plan(t *testing.T, analyse apply.Analyser) (p *apply.Plan, a, b string) {
	t.Helper()
	dir := testtree.New(t, testtree.Module+testtree.Fault("a/a.go", "a")+testtree.Fault("b/b.go", "b"))
	p, err := apply.Make(t.Context(), driver.Options{Dir: dir, Config: new(config.Config), Rules: analyzers.All, Cache: cache.Open(cache.Dir())}, analyse)
	require.NoError(t, err)
	return p, filepath.Join(dir, "a/a.go"), filepath.Join(dir, "b/b.go")
}

func read(t *testing.T, file string) []byte {
	t.Helper()
	text, err := os.ReadFile(file)
	require.NoError(t, err)
	return text
}

func TestChangedFileIsLeftAloneAndFailureUndoesTheRest(t *testing.T) {
	p, a, b := plan(t, driver.Run)
	edited := []byte("package a\n")
	require.NoError(t, os.WriteFile(a, edited, 0o666))

	var journal apply.Journal
	require.NoError(t, journal.Write(p))
	assert.Equal(t, edited, read(t, a))
	assert.Equal(t, p.After[b], read(t, b))
	assert.Len(t, p.Fixed, 1)
	assert.ErrorContains(t, errors.Join(p.Refused...), "has changed meanwhile")

	assert.ErrorContains(t, journal.Close(errors.New("a later step failed")), "nothing was changed")
	assert.Equal(t, edited, read(t, a))
	assert.Equal(t, p.Before[b], read(t, b))
}

func TestFixThatDoesNotCompileIsLeftOut(t *testing.T) {
	p, a, b := plan(t, func(ctx context.Context, opts driver.Options) (*driver.Report, error) {
		report, err := driver.Run(ctx, opts)
		for i, f := range report.Findings {
			if filepath.Base(f.File) == "a.go" {
				report.Findings[i].Fix = &driver.Fix{Edits: []driver.Edit{{Start: f.Offset, End: f.Offset, Text: "no"}}}
			}
		}
		return report, err
	})
	assert.NotContains(t, p.After, a)
	assert.Contains(t, p.After, b)
	assert.ErrorContains(t, errors.Join(p.Refused...), "undefined: nohttp")
	assert.Empty(t, p.Report.Problems)
	assert.Len(t, p.Report.Active(), 1)
}

func TestFixThatCuresNothingIsLeftOut(t *testing.T) {
	p, _, _ := plan(t, func(ctx context.Context, opts driver.Options) (*driver.Report, error) {
		report, err := driver.Run(ctx, opts)
		for i, f := range report.Findings {
			report.Findings[i].Fix = &driver.Fix{Edits: []driver.Edit{{Start: f.Offset, End: f.Offset, Text: "/**/"}}}
		}
		return report, err
	})
	assert.Empty(t, p.After)
	assert.Empty(t, p.Fixed)
	assert.ErrorContains(t, errors.Join(p.Refused...), "would not cure notimeout in Fetch")
}

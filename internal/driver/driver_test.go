package driver

import (
	"context"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/analysis"

	"github.com/resilvet/resilvet/analyzers"
	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/config"
	"github.com/resilvet/resilvet/internal/driver/cache"
	"github.com/resilvet/resilvet/internal/driver/load"
	"github.com/resilvet/resilvet/internal/testtree"
	"github.com/resilvet/resilvet/passes/summary"
)

func TestMain(m *testing.M) { testtree.Main(m) }

// options uses the cache that the tests share.
func options(dir string) Options {
	return Options{Dir: dir, Config: new(config.Config), Rules: analyzers.All, Cache: cache.Open(cache.Dir())}
}

// outcome returns a run's report, and apart from it how much work it took.
func outcome(t *testing.T, opts Options) (report *Report, checked int) {
	t.Helper()
	report, err := Run(t.Context(), opts)
	require.NoError(t, err)
	checked, report.Checked = report.Checked, 0
	return report, checked
}

// layers has a type that reaches package top through a package that never
// spells its name. The test's name keeps other tests' results from serving.
func layers(t *testing.T) string {
	return strings.ReplaceAll(testtree.Module+base+`-- mid/mid.go --
package mid

import "example.com/shop/base"

func Order() *base.Order { return base.New() }
-- top/top.go --
package top

import "example.com/shop/mid"

var _ int = mid.Order().Item.Price
`+testtree.Fault("top/fetch.go", "top"), "shop", strings.ReplaceAll(t.Name(), "/", "_"))
}

const base = `-- base/base.go --
package base

type Order struct{ Item *item }

type item struct {
	Price int
	Of    *Order
}

type Unused struct{}

func New() *Order { return nil }
`

func TestEditStopsWhereItChangesNothing(t *testing.T) {
	for name, test := range map[string]struct {
		old, new          string
		checked, problems int
	}{
		"nothing":       {"", "", 0, 0},
		"comment":       {"package base", "// Package base is new.\npackage base", 1, 0},
		"new_function":  {"func New", "func Double(n int) int { return 2 * n }\n\nfunc New", 1, 0},
		"unused_type":   {"Unused struct{}", "Unused struct{ n int }", 1, 0},
		"used_function": {"New()", "New(...int)", 3, 0},
		"used_body":     {"return nil", "return new(Order)", 3, 0},
		"distant_field": {"Price int", "Price string", 3, 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			opts := options(testtree.New(t, layers(t)))
			outcome(t, opts)
			testtree.Write(t, opts.Dir, strings.Replace(base, test.old, test.new, 1))
			report, checked := outcome(t, opts)
			assert.Equal(t, test.checked, checked)
			assert.Len(t, report.Problems, test.problems)
		})
	}
}

func TestRestoredCacheServesAnotherCheckout(t *testing.T) {
	t.Parallel()
	store, restored, other := t.TempDir(), t.TempDir(), filepath.Join(t.TempDir(), "other")
	opts := options(testtree.New(t, layers(t)))
	opts.Cache = cache.Open(store)
	outcome(t, opts)
	// The copies have new times.
	require.NoError(t, os.CopyFS(other, os.DirFS(opts.Dir)))
	require.NoError(t, os.CopyFS(restored, os.DirFS(store)))
	require.NoError(t, os.RemoveAll(store))
	opts.Dir, opts.Cache = other, cache.Open(restored)
	report, checked := outcome(t, opts)
	assert.Zero(t, checked)
	require.Len(t, report.Findings, 1)
	assert.Equal(t, filepath.Join(other, "top", "fetch.go"), report.Findings[0].File)
}

func TestEditedVendorFolderIsSeen(t *testing.T) {
	const lib = "-- vendor/example.com/lib/l.go --\npackage lib\n\nvar N int\n"
	opts := options(testtree.New(t, testtree.Module+"\nrequire example.com/lib v1.0.0\n"+lib+
		"-- vendor/modules.txt --\n# example.com/lib v1.0.0\n## explicit; go 1.27\nexample.com/lib\n"+
		"-- a.go --\npackage a\n\nimport \"example.com/lib\"\n\nvar _ int = lib.N\n"))
	report, _ := outcome(t, opts)
	assert.Empty(t, report.Problems)
	testtree.Write(t, opts.Dir, strings.Replace(lib, "int", "any", 1))
	report, _ = outcome(t, opts)
	assert.Len(t, report.Problems, 1)
}

// entries returns the files of a cache.
func entries(t *testing.T, store string) []string {
	t.Helper()
	var files []string
	require.NoError(t, filepath.WalkDir(store, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files = append(files, path)
		}
		return err
	}))
	require.NotEmpty(t, files)
	return files
}

func TestDamagedCacheLosesNothing(t *testing.T) {
	t.Parallel()
	store := t.TempDir()
	opts := options(testtree.New(t, layers(t)))
	opts.Cache = cache.Open(store)
	want, _ := outcome(t, opts)
	for name, damage := range map[string]func(file string, data []byte) error{
		"cut short": func(file string, data []byte) error { return os.WriteFile(file, data[:len(data)/2], 0o666) },
		"removed":   func(file string, _ []byte) error { return os.Remove(file) },
		"one bit": func(file string, data []byte) error {
			data[len(data)/2] ^= 1
			return os.WriteFile(file, data, 0o666)
		},
	} {
		for _, file := range entries(t, store) {
			data, err := os.ReadFile(file)
			require.NoError(t, err)
			if strings.HasSuffix(file, "-d") && len(data) > 0 { // the index stays, so the entry is counted on
				require.NoError(t, damage(file, data))
			}
		}
		got, checked := outcome(t, opts)
		assert.Equal(t, want, got, name)
		assert.Positive(t, checked, name)
		_, checked = outcome(t, opts)
		assert.Zero(t, checked, "%s: the cache is mended", name)
	}
}

func TestCacheThatCannotBeWrittenLosesNothing(t *testing.T) {
	t.Parallel()
	store := t.TempDir()
	opts := options(testtree.New(t, layers(t)))
	want, _ := outcome(t, opts)
	opts.Cache = cache.Open(store)
	// Modes do not stop root, but a file in the place of the folder does.
	require.NoError(t, os.RemoveAll(store))
	require.NoError(t, os.WriteFile(store, nil, 0o666))
	got, _ := outcome(t, opts)
	assert.Equal(t, want, got)
	assert.Nil(t, cache.Open(store))
}

func TestConcurrentAndInterruptedRunsShareACache(t *testing.T) {
	t.Parallel()
	opts := options(testtree.New(t, layers(t)))
	want, _ := outcome(t, opts)
	store := t.TempDir()

	interrupted := opts
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	interrupted.Cache, interrupted.Progress = cache.Open(store), func(done, total int) {
		if done > total/2 {
			cancel()
		}
	}
	_, err := Run(ctx, interrupted)
	require.ErrorIs(t, err, context.Canceled)

	var runs sync.WaitGroup
	for range 3 {
		runs.Go(func() {
			opts := opts
			opts.Cache = cache.Open(store)
			got, err := Run(t.Context(), opts)
			if assert.NoError(t, err) {
				assert.Equal(t, want.Findings, got.Findings)
				assert.Empty(t, got.Problems)
			}
		})
	}
	runs.Wait()
}

func TestPanicNamesItsPackage(t *testing.T) {
	run := summary.Analyzer.Run
	t.Cleanup(func() { summary.Analyzer.Run = run })
	summary.Analyzer.Run = func(pass *analysis.Pass) (any, error) {
		if pass.Pkg.Name() == "mid" {
			panic("no such luck")
		}
		return run(pass)
	}
	opts := options(testtree.New(t, layers(t)))
	for range 2 {
		report, _ := outcome(t, opts)
		require.Len(t, report.Problems, 1)
		assert.Regexp(t, `^internal error in package \S+/mid; .*no such luck`, report.Problems[0].Message)
		assert.Len(t, report.Findings, 1)
	}
}

func TestPanicInARuleNamesItsPackage(t *testing.T) {
	opts := options(testtree.New(t, layers(t)))
	opts.Rules = []*rule.Rule{{Name: "unlucky", Check: func(*rule.Pass) { panic("no such luck") }}}
	for range 2 {
		report, _ := outcome(t, opts)
		require.NotEmpty(t, report.Problems)
		assert.Regexp(t, `^internal error in package \S+; .*no such luck`, report.Problems[0].Message)
		assert.Len(t, report.Skipped, len(report.Problems))
	}
}

func TestNewerGoAsksForANewerBuild(t *testing.T) {
	p := &program{graph: new(load.Graph)}
	u := &unit{Package: &load.Package{Module: &analysis.Module{GoVersion: "1.99.1"}}}
	assert.Regexp(t, `^the code needs go1.99 but resilvet was built with go1.\d+; install`, p.sourceProblem(u, token.Position{}, "x", 1).Message)
}

func TestOverlayLeavesNothingBehind(t *testing.T) {
	opts := options(testtree.New(t, layers(t)))
	want, _ := outcome(t, opts)
	edited := opts
	edited.Overlay = map[string][]byte{
		filepath.Join(opts.Dir, "top", "fetch.go"): []byte("package top\n"),
		filepath.Join(opts.Dir, "new", "fetch.go"): []byte(strings.SplitN(testtree.Fault("", "new"), "\n", 2)[1]),
	}
	got, _ := outcome(t, edited)
	require.Len(t, got.Findings, 1)
	assert.Equal(t, filepath.Join(opts.Dir, "new", "fetch.go"), got.Findings[0].File)
	got, _ = outcome(t, opts)
	assert.Equal(t, want, got)
}

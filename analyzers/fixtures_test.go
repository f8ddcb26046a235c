package analyzers

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/analysistest"

	"github.com/resilvet/resilvet/internal/config"
)

// testdata/README.md describes the layout of the fixtures.
const (
	fixtureDir    = "../testdata/src"
	fixtureModule = "example.com/cases/"
	// libraries has a package for each library, in which twins stand side by side.
	libraries = "libraries"
)

// topics are the folders of fixtures, apart from those that are named after a rule.
var topics = []string{"declared", "files", libraries, "precedence", "settings"}

// A fixtureRun is the outcome of analysistest on all fixtures.
type fixtureRun struct {
	results []*analysistest.Result
	errors  []string
}

// Errorf implements [analysistest.Testing].
func (r *fixtureRun) Errorf(format string, args ...any) {
	r.errors = append(r.errors, fmt.Sprintf(format, args...))
}

// fixtures runs once for all tests, since loading the libraries is nearly all of the cost.
var fixtures = sync.OnceValue(func() *fixtureRun {
	run := new(fixtureRun)
	var patterns []string
	for _, folder := range slices.Concat(Names(), topics) {
		patterns = append(patterns, "./"+folder+"/...")
	}
	dir, err := filepath.Abs(fixtureDir)
	if err != nil {
		run.Errorf("%v", err)
		return run
	}
	run.results = analysistest.Run(run, dir, fixtureAnalyzer, patterns...)
	return run
})

// fixtureAnalyzer applies to each package the suite that its folder calls for.
var fixtureAnalyzer = &analysis.Analyzer{
	Name:     "fixtures",
	Doc:      "apply each fixture's own settings",
	Requires: NewCheck(new(config.Config), All).Requires,
	Run: func(pass *analysis.Pass) (any, error) {
		cfg, err := fixtureSettings(strings.TrimPrefix(pass.Pkg.Path(), fixtureModule))
		if err != nil {
			return nil, err
		}
		suite, err := NewSuite(cfg)
		if err != nil {
			return nil, err
		}
		result, err := suite.check.Run(pass)
		if err != nil {
			return nil, err
		}
		checked := *pass
		checked.ResultOf = map[*analysis.Analyzer]any{suite.check: result}
		for _, r := range All {
			label := func(d *analysis.Diagnostic) {
				if len(suite.Rules) > 1 {
					d.Message = r.Name + ": " + d.Message
				}
			}
			if _, err := suite.Analyzer(r, label).Run(&checked); err != nil {
				return nil, err
			}
		}
		return nil, nil
	},
}

// fixtureSettings returns the settings of a folder of the fixtures.
func fixtureSettings(folder string) (*config.Config, error) {
	for dir := strings.TrimSuffix(folder, "_test"); dir != "."; dir = path.Dir(dir) {
		file := filepath.Join(fixtureDir, dir, "settings.yml")
		if _, err := os.Stat(file); err == nil {
			return config.Load(filepath.Dir(file), filepath.Base(file), Names())
		}
	}
	if top, _, _ := strings.Cut(folder, "/"); slices.Contains(Names(), top) {
		return &config.Config{Checks: []string{top}}, nil
	}
	return new(config.Config), nil
}

// treeOf returns the folder "topic/case/variant" that holds a package.
func treeOf(pkgPath string) string {
	names := strings.Split(strings.TrimPrefix(pkgPath, fixtureModule), "/")
	return path.Join(names[:min(3, len(names))]...)
}

func TestFixtures(t *testing.T) {
	for _, message := range fixtures().errors {
		t.Error(message)
	}
}

// A missing finding must not pass because its "want" is missing too.
func TestFixturesComeInTwins(t *testing.T) {
	findings := map[string]int{}
	for _, result := range fixtures().results {
		findings[treeOf(result.Action.Package.PkgPath)] += len(result.Action.Diagnostics)
	}
	for _, topic := range slices.Concat(Names(), topics) {
		if topic == libraries {
			continue
		}
		cases, err := fs.Glob(os.DirFS(fixtureDir), topic+"/*/bad*")
		require.NoError(t, err)
		assert.NotEmpty(t, cases, "%s has no fixture", topic)
		for _, tree := range cases {
			assert.NotZero(t, findings[tree], "%s has no finding", tree)
			twins, err := fs.Glob(os.DirFS(fixtureDir), path.Dir(tree)+"/good*")
			require.NoError(t, err)
			assert.NotEmpty(t, twins, "%s has no silent twin", tree)
		}
	}
	for _, tree := range slices.Sorted(maps.Keys(findings)) {
		if path.Dir(tree) == libraries {
			assert.NotZero(t, findings[tree], "%s has no finding", tree)
		} else if !strings.HasPrefix(path.Base(tree), "bad") {
			assert.Zero(t, findings[tree], "%s must be silent", tree)
		}
	}
}

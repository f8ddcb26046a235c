package fix_test

import (
	"context"
	"encoding/json"
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/resilvet/resilvet/analyzers"
	"github.com/resilvet/resilvet/internal/config"
	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/driver/cache"
	"github.com/resilvet/resilvet/internal/fix/apply"
	"github.com/resilvet/resilvet/internal/testtree"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func TestMain(m *testing.M) { testtree.Main(m) }

var fixtureDir, _ = filepath.Abs("../../testdata/src")

func options(cfg *config.Config, patterns ...string) driver.Options {
	return driver.Options{Dir: fixtureDir, Patterns: patterns, Config: cfg, Rules: analyzers.All, Cache: cache.Open(cache.Dir())}
}

// A run is the fixing of every fixture, in memory. The driver type-checks each round.
type run struct {
	before *driver.Report
	*apply.Plan
}

var fixed = sync.OnceValues(func() (r run, err error) {
	opts := options(&config.Config{KeyedHosts: []string{"bank.example"}}, "./...")
	if r.before, err = driver.Run(context.Background(), opts); err == nil {
		r.Plan, err = apply.Make(context.Background(), opts, driver.Run)
	}
	return r, err
})

func count(findings []driver.Finding) map[string]int {
	counts := map[string]int{}
	for _, f := range findings {
		counts[f.Package+"."+f.Func+": "+f.Rule]++
	}
	return counts
}

func TestEveryFixCuresItsFinding(t *testing.T) {
	r, err := fixed()
	require.NoError(t, err)
	assert.Empty(t, r.Refused, "fixes that do not compile")
	assert.Empty(t, r.Report.Problems)

	unfixable := count(slices.DeleteFunc(r.before.Active(), func(f driver.Finding) bool { return f.Fix != nil }))
	for fault, n := range count(r.Report.Active()) {
		assert.LessOrEqual(t, n, unfixable[fault], "%s is new, or outlived its fix", fault)
	}
	for _, f := range r.Report.Active() {
		assert.Nil(t, f.Fix, "a second run would change %s", f.File)
	}

	mended := map[string]bool{}
	for _, f := range r.Fixed {
		mended[f.Rule] = true
	}
	assert.Len(t, mended, 16, "rules with fixes")
	t.Log(len(r.Fixed), "fixes in", len(r.After), "files")
}

func TestFixesKeepComments(t *testing.T) {
	r, err := fixed()
	require.NoError(t, err)
	for file, after := range r.After {
		syntax, err := parser.ParseFile(token.NewFileSet(), file, r.Before[file], parser.ParseComments)
		require.NoError(t, err)
		assert.False(t, ast.IsGenerated(syntax), file)
		for _, group := range syntax.Comments {
			for _, c := range group.List {
				assert.Contains(t, string(after), c.Text, file)
			}
		}
	}
}

func TestGolden(t *testing.T) {
	r, err := fixed()
	require.NoError(t, err)
	require.NoError(t, filepath.WalkDir(filepath.Join(fixtureDir, "fix"), func(file string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(file) != ".go" || filepath.Base(filepath.Dir(file)) == "withheld" {
			return err
		}
		if *update {
			return os.WriteFile(file+".golden", r.After[file], 0o666)
		}
		want, err := os.ReadFile(file + ".golden")
		assert.Equal(t, string(want), string(r.After[file]), file)
		return err
	}))
}

func TestUnprovenFixesAreWithheld(t *testing.T) {
	r, err := fixed()
	require.NoError(t, err)
	var funcs []string
	for _, f := range r.before.Active() {
		if strings.HasSuffix(f.Package, "/fix/withheld") && strings.HasPrefix(strings.ToLower(f.Func), f.Rule) {
			assert.Nil(t, f.Fix, f.Func)
			funcs = append(funcs, f.Func)
		}
	}
	assert.Len(t, funcs, 8)
}

func TestLargeBodiesGetNoTimeoutOnTheWholeCall(t *testing.T) {
	r, err := fixed()
	require.NoError(t, err)
	cures := map[string]string{}
	for _, f := range r.before.Active() {
		if strings.HasSuffix(f.Package, "/fix/transfers") {
			if cures[f.Func] = "none"; f.Fix != nil {
				cures[f.Func], _, _ = strings.Cut(f.Fix.Title, " ")
			}
		}
	}
	assert.Equal(t, map[string]string{
		"PutObject": "none", "PutJSON": "Give", "Store": "Wait", "Attach": "Wait", "UploadPart": "Wait",
		"put": "Wait", "call": "Give",
	}, cures)
}

func TestKeyForAnUnknownHostIsOnlyAnAlternative(t *testing.T) {
	r, err := fixed()
	require.NoError(t, err)
	i := slices.IndexFunc(r.before.Findings, func(f driver.Finding) bool { return f.Func == "Undeclared" && f.Rule == "unsaferetry" })
	require.GreaterOrEqual(t, i, 0)
	f := r.before.Findings[i]
	require.NotNil(t, f.Fix)
	assert.True(t, f.Fix.Choice && f.Fix.NeedsRuntime)
	require.NotNil(t, f.Fix.Alternative)
	assert.Contains(t, f.Fix.Alternative.Title, "the server must honour it")

	text, err := apply.Text(r.Before[f.File], []*driver.Fix{f.Fix.Alternative})
	require.NoError(t, err)
	opts := options(new(config.Config), "./fix/keys")
	opts.Overlay = map[string][]byte{f.File: text}
	after, err := driver.Run(t.Context(), opts)
	require.NoError(t, err)
	assert.Empty(t, after.Problems)
	assert.Zero(t, count(after.Active())[f.Package+".Undeclared: unsaferetry"])
}

func TestProgramBehavesBetter(t *testing.T) {
	plan, err := apply.Make(t.Context(), options(&config.Config{FixTimeout: "1s"}, "./fix/behaviour"), driver.Run)
	require.NoError(t, err)
	source := filepath.Join(fixtureDir, "fix/behaviour/main.go")
	run := func(text []byte) (string, time.Duration) {
		file, overlay := filepath.Join(t.TempDir(), "main.go"), filepath.Join(t.TempDir(), "overlay.json")
		index, err := json.Marshal(map[string]map[string]string{"Replace": {source: file}})
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(file, text, 0o666))
		require.NoError(t, os.WriteFile(overlay, index, 0o666))
		out, err := exec.CommandContext(t.Context(), "go", "-C", fixtureDir, "run", "-overlay", overlay, "./fix/behaviour").CombinedOutput()
		require.NoError(t, err, "%s", out)
		report, took, _ := strings.Cut(strings.TrimSpace(string(out)), "loop took: ")
		d, err := time.ParseDuration(took)
		require.NoError(t, err)
		return report, d
	}

	before, tight := run(plan.Before[source])
	assert.Equal(t, `hang: still waiting
download: whole
charges: 2
orders: 2
bodies: ["data" ""]
breaker saw: 1
`, before)
	after, patient := run(plan.After[source])
	assert.Equal(t, `hang: error true
download: whole
charges: 1
orders: 1
bodies: ["data" "data"]
breaker saw: 2
`, after)
	// Four random waits, of 750 ms on average, fall short of this once in 190,000 runs.
	assert.Greater(t, patient, 30*time.Millisecond)
	t.Log("the loop took", tight, "and then", patient)
}

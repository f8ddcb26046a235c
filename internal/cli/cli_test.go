package cli

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/resilvet/resilvet/analyzers"
	"github.com/resilvet/resilvet/internal/testtree"
)

func TestMain(m *testing.M) { testtree.Main(m) }

const module = testtree.Module

var fault = testtree.Fault

type outcome struct {
	code     int
	out, err string
}

func resilvet(t *testing.T, args ...string) outcome {
	t.Helper()
	var out, errs strings.Builder
	code := Main(t.Context(), args, strings.NewReader(""), &out, &errs)
	return outcome{code, out.String(), errs.String()}
}

// files returns the file of each finding.
func (o outcome) files() string {
	var files []string
	for line := range strings.Lines(o.out) {
		file, _, _ := strings.Cut(line, ":")
		files = append(files, filepath.ToSlash(file))
	}
	return strings.Join(files, " ")
}

var (
	nested    = module + fault("a/a.go", "a") + "-- tool/go.mod --\nmodule example.com/tool\n\ngo 1.27\n" + fault("tool/t.go", "tool")
	workspace = "-- go.work --\ngo 1.27\n\nuse ./api\nuse ./lib\n" +
		"-- api/go.mod --\nmodule example.com/api\n\ngo 1.27\n" + fault("api/a.go", "api") +
		"-- api/b.go --\npackage api\n\nimport _ \"example.com/lib\"\n" +
		"-- lib/go.mod --\nmodule example.com/lib\n\ngo 1.27\n" + fault("lib/l.go", "lib") +
		"-- out/go.mod --\nmodule example.com/out\n\ngo 1.27\n" + fault("out/o.go", "out")
	withTests = module + fault("a/a.go", "a") + "-- a/a_test.go --\npackage a\n\nimport _ \"embed\"\n\n//go:embed absent\nvar text string\n" +
		fault("a/x_test.go", "a_test") + "-- a/y_test.go --\npackage a_test\n\nimport _ \"example.com/shop/b\"\n" +
		"-- b/b.go --\npackage b\n\nimport \"example.com/shop/a\"\n\nvar _ = a.Fetch\n"
)

func TestLayouts(t *testing.T) {
	for name, test := range map[string]struct{ tree, args, want string }{
		"every module":       {nested + "-- testdata/go.mod --\nbroken\n", "", "a/a.go tool/t.go"},
		"one module":         {nested, "./...", "a/a.go"},
		"a nested module":    {nested, "./tool/... ./a", "a/a.go tool/t.go"},
		"an import path":     {nested, "example.com/shop/a", "a/a.go"},
		"a file":             {nested, "a/a.go", "a/a.go"},
		"a workspace":        {workspace, "", "api/a.go lib/l.go out/o.go"},
		"a workspace's root": {workspace, "./...", "api/a.go lib/l.go out/o.go"},
		"a part of one":      {workspace, "./api", "api/a.go"},
		"no tests":           {withTests, "", "a/a.go"},
		"tests":              {withTests, "./... -tests", "a/a.go a/x_test.go"},
		"tags":               {module + strings.Replace(fault("a.go", "a"), "package", "//go:build live\n\npackage", 1), "-tags live", "a.go"},
		"a missing embed":    {module + fault("a.go", "a") + "-- e.go --\npackage a\n\nimport \"embed\"\n\n//go:embed dist\nvar UI embed.FS\n", "", "a.go"},
		"a line comment":     {module + strings.Replace(fault("a.go", "a"), "func", "//line a.y:9\nfunc", 1), "", "a.go"},
		"excluded paths": {
			module + fault("a/a.go", "a") + fault("old/o.go", "old") + "-- old/bad.go --\npackage old\n\nvar _ int = \"\"\n" +
				fault("mixed/m_gen.go", "mixed") + "-- mixed/m.go --\npackage mixed\n-- .resilvet.yml --\nexclude: [old, '*_gen.go']\n",
			"", "a/a.go",
		},
		"an excluded module": {module + fault("a.go", "a") + "-- old/go.mod --\nbroken\n-- .resilvet.yml --\nexclude: [old]\n", "", "a.go"},
		"a vendor folder": {
			module + "\nrequire example.com/lib v1.0.0\n-- vendor/modules.txt --\n# example.com/lib v1.0.0\n## explicit; go 1.27\nexample.com/lib\n" +
				"-- vendor/example.com/lib/l.go --\npackage lib\n\nimport \"os\"\n\nfunc init() { os.Getpid() }\n\nfunc First[T any](all []T) T { return all[0] }\n" +
				fault("a.go", "a") + "-- b.go --\npackage a\n\nimport \"example.com/lib\"\n\nvar _ int = lib.First([]int{1})\n",
			"", "a.go",
		},
		"cgo": {
			module + fault("c/a.go", "c") + "-- c/c.go --\npackage c\n\n// typedef int count;\nimport \"C\"\n\ntype Count = C.count\n\nconst Most = C.count(9)\n\nvar Limits = []Count{Most}\n\n" +
				"type Code C.count\n\nconst Byte, Limit = Code('b'), 7\n\nconst Size = uint(C.sizeof_int)\n\ntype Raw *_Ctype_int\n\n" +
				"func Next(n *Count) *Count { m := 1; *n += C.count(m); return n }\n-- c/off.go --\n//go:build !cgo\n\npackage c\n\ntype Count = int32\n\ntype Code Count\n\nconst Limit, Size = 7, 4\n\n" +
				"func Next(n *Count) *Count { return n }\n" +
				fault("u/a.go", "u") + "-- u/u.go --\npackage u\n\nimport \"example.com/shop/c\"\n\nfunc Use() int { return int(*c.Next(nil)) }\n\nvar _ = [c.Size]c.Code{c.Limit}\n\nfunc Of(n uint16) c.Code { return c.Code(n) }\n" +
				"\ntype Block [c.Size]byte\n\nfunc Head(b *Block) ([]byte, byte, int) {\n\tfor range b {\n\t}\n\treturn b[:], b[0], len(b)\n}\n" +
				"\nfunc Empty() Block { return [4]byte{} }\n",
			"", "c/a.go u/a.go",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			args := append([]string{"-C", testtree.New(t, test.tree)}, strings.Fields(test.args)...)
			first := resilvet(t, args...)
			assert.Empty(t, first.err)
			assert.Equal(t, test.want, first.files())
			assert.Equal(t, 1, first.code)
			assert.Equal(t, first, resilvet(t, args...), "from the cache")
		})
	}
}

func TestBadInput(t *testing.T) {
	good := module + fault("good/g.go", "good")
	importer := "-- user/u.go --\npackage user\n\nimport \"example.com/shop/bad\"\n\nvar _ = bad.X\n"
	for name, test := range map[string]struct{ tree, args, want, found string }{
		"syntax":          {good + "-- bad/b.go --\npackage bad\n\nfunc X() {\n", "", `^bad.b.go:3:\d+: expected .*; make package example.com/shop/bad compile`, "good/g.go"},
		"syntax in head":  {good + "-- bad/b.go --\npackage bad\n\nimport (\n", "", `^bad.b.go:3:\d+: expected .*; make package example.com/shop/bad compile`, "good/g.go"},
		"no package":      {good + "-- bad/b.go --\n", "", `^bad.b.go:1:\d+: expected 'package'`, "good/g.go"},
		"types":           {good + importer + "-- bad/b.go --\npackage bad\n\nfunc X() { a(); b() }\n", "", `^bad.b.go:3:12: undefined: a \(and 1 more\); make`, "good/g.go"},
		"two packages":    {good + "-- bad/b.go --\npackage bad\n-- bad/c.go --\npackage worse\n", "", `^found packages bad .* and worse`, "good/g.go"},
		"missing module":  {good + "-- bad/b.go --\npackage bad\n\nimport _ \"example.com/absent\"\n", "", `^bad.b.go:3:8: no required module .* go get example.com/absent`, "good/g.go"},
		"missing package": {good + "-- bad/b.go --\npackage bad\n\nimport _ \"absent\"\n", "", `^bad.b.go:3:8: package absent is not in std.*; check the import`, "good/g.go"},
		"cycle":           {good + "-- bad/b.go --\npackage bad\n\nimport _ \"example.com/shop/bad\"\n", "", `import cycle`, "good/g.go"},
		"type from a missing module": {
			good + "-- bad/b.go --\npackage bad\n\nimport \"example.com/absent\"\n\nfunc Get() *absent.Reply { return nil }\n" +
				"-- user/u.go --\npackage user\n\nimport \"example.com/shop/bad\"\n\nfunc Rows() []int {\n\tr := bad.Get()\n\treturn make([]int, len(r.Rows))\n}\n",
			"", `^bad.b.go:3:8: no required module`, "good/g.go",
		},
		"parameter from a missing module": {
			good + "-- bad/b.go --\npackage bad\n\nimport \"example.com/absent\"\n\nfunc Use(absent.Service) {}\n" +
				"-- user/u.go --\npackage user\n\nimport \"example.com/shop/bad\"\n\nfunc Wire(err error) { bad.Use(err) }\n",
			"", `^bad.b.go:3:8: no required module`, "good/g.go",
		},
		"cycle in a test": {
			good + importer + "-- bad/b.go --\npackage bad\n\nvar X int\n-- bad/b_test.go --\npackage bad\n\nimport _ \"example.com/shop/user\"\n",
			"-tests", `^import cycle: example.com/shop/user imports example.com/shop/bad,`, "good/g.go",
		},
		"no match":       {good + "-- empty/notes --\n", "./empty/... ./good", `^./empty/... matches no packages; check the path`, "good/g.go"},
		"no folder":      {good, "./absent ./good", `absent.*not found; check the path`, "good/g.go"},
		"all tagged out": {good + "-- bad/b.go --\n//go:build live\n\npackage bad\n", "./bad", `^build constraints exclude all .* -tags`, ""},
		"no module":      {fault("a.go", "a"), "", "is in no Go module; .*`go mod init`", ""},
		"no code":        {module, "", `^no Go packages under`, ""},
		"no go.sum": {
			good + "-- sub/go.mod --\nmodule example.com/sub\n\ngo 1.16\n\nrequire github.com/stretchr/testify v1.11.1\n" + fault("sub/s.go", "sub") +
				"-- sub/t.go --\npackage sub\n\nimport _ \"github.com/stretchr/testify/assert\"\n",
			"", `^sub.*missing go.sum entry[^\\]*: go (mod download|get) [^\\]*$`, "good/g.go",
		},
		"bad go.mod":     {good + "-- sub/go.mod --\nbogus x\n", "", `^sub: .*unknown directive: bogus`, "good/g.go"},
		"unknown flag":   {good, "-chekcs all", `^flag provided but not defined: -chekcs`, ""},
		"unknown rule":   {good, "-checks freshky", `did you mean "freshkey"`, ""},
		"unknown format": {good, "-format jsno", `did you mean "json"`, ""},
		"bad -C":         {good, "-C absent", `^-C absent: no such folder`, ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			args := append([]string{"-C", testtree.New(t, test.tree)}, strings.Fields(test.args)...)
			first := resilvet(t, args...)
			assert.Equal(t, 2, first.code)
			assert.Equal(t, test.found, first.files())
			messages, _, _ := strings.Cut(first.err, "resilvet: 2 packages were not analysed")
			assert.Equal(t, 1, strings.Count(messages, "\n"), "one message: %s", first.err)
			assert.Regexp(t, test.want, strings.TrimPrefix(messages, "resilvet: "))
			assert.Equal(t, first, resilvet(t, args...), "a second run is no cleaner")
		})
	}
}

func TestModuleNewerThanGo(t *testing.T) {
	t.Setenv("GOTOOLCHAIN", "local")
	got := resilvet(t, "-C", testtree.New(t, strings.Replace(module, "1.27", "1.99", 1)+fault("a.go", "a")))
	assert.Equal(t, 2, got.code)
	assert.Regexp(t, `^resilvet: .*requires go >= 1.99.*; install that Go.*\n$`, got.err)
}

func TestMissingReplacementIsNotBlamedOnTheNetwork(t *testing.T) {
	t.Parallel()
	got := resilvet(t, "-C", testtree.New(t, module+"\nrequire example.com/lib v1.0.0\n\nreplace example.com/lib => ./lib\n"+
		"-- a.go --\npackage a\n\nimport _ \"example.com/lib\"\n"))
	assert.Equal(t, 2, got.code)
	assert.Regexp(t, `^resilvet: a.go:3:8: .*does not exist; check go.mod's replace directive.*\n$`, got.err)
}

func TestRefusedDownloadIsNotBlamedOnTheImport(t *testing.T) {
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "no\nentry", http.StatusForbidden) }))
	defer proxy.Close()
	for name, value := range map[string]string{"GOPROXY": proxy.URL, "GONOPROXY": "none", "GOSUMDB": "off", "GOMODCACHE": t.TempDir()} {
		t.Setenv(name, value)
	}
	const sum = " h1:47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=\n"
	got := resilvet(t, "-C", testtree.New(t, module+"\nrequire example.com/lib v1.0.0\n"+
		"-- go.sum --\nexample.com/lib v1.0.0"+sum+"example.com/lib v1.0.0/go.mod"+sum+"-- a.go --\npackage a\n\nimport _ \"example.com/lib\"\n"))
	assert.Equal(t, 2, got.code)
	assert.Regexp(t, `^resilvet: a.go:3:8: .*403 Forbidden.*could not be downloaded.*\n$`, got.err)
	assert.NotContains(t, got.err, "go mod tidy")
}

func TestCleanRunIsSilent(t *testing.T) {
	assert.Equal(t, outcome{}, resilvet(t, "-C", testtree.New(t, module+"-- a.go --\npackage a\n")))
}

func TestFormats(t *testing.T) {
	dir := testtree.New(t, module+fault("a/a.go", "a"))
	assert.Regexp(t, `^a.a.go:6:\d+: .+ \(notimeout\)\n$`, resilvet(t, "-C", dir).out)

	var finding struct {
		Rule, File, Message string
		Line, Column        int
	}
	require.NoError(t, json.Unmarshal([]byte(resilvet(t, "-C", dir, "-format", "json").out), &finding))
	assert.Equal(t, "notimeout", finding.Rule)
	assert.Equal(t, "a/a.go", finding.File)
	assert.Equal(t, 6, finding.Line)
	assert.Positive(t, finding.Column)
	assert.NotEmpty(t, finding.Message)

	assert.Equal(t, outcome{}, resilvet(t, "-C", dir, "-checks", "-notimeout"))

}

func TestFilesAsWindowsSavesThem(t *testing.T) {
	dir := testtree.New(t, module+fault("a.go", "a"))
	want := resilvet(t, "-C", dir)
	file := filepath.Join(dir, "a.go")
	text, err := os.ReadFile(file)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(file, []byte("\ufeff"+strings.ReplaceAll(string(text), "\n", "\r\n")), 0o666))
	assert.Equal(t, want, resilvet(t, "-C", dir))
}

func TestNolint(t *testing.T) {
	for _, test := range []struct {
		before, comment string
		code            int
	}{
		{"\n}", " //nolint:resilvet // a local server", 0},
		{"\n}", " //nolint:errcheck, resilvet", 0},
		{"\n}", " //nolint", 0},
		{"\treturn", "\t//nolint:all\n", 0},
		{"func", "//nolint:resilvet\n// Fetch fetches.\n", 0},
		{"package", "//nolint:resilvet\n", 0},
		{"\n}", " //nolint:errcheck // not resilvet", 1},
		{"\n}", " //nolinting", 1},
		{"func", "//nolint:resilvet\n\n", 1},
		{"import", "//nolint:resilvet\n", 1},
	} {
		dir := testtree.New(t, module+strings.Replace(fault("a.go", "a"), test.before, test.comment+test.before, 1))
		assert.Equal(t, test.code, resilvet(t, "-C", dir).code, "%q before %q", test.comment, test.before)
	}
}

func TestExplain(t *testing.T) {
	list := resilvet(t, "explain").out
	for _, r := range analyzers.All {
		assert.Contains(t, list, r.Name)
		assert.Equal(t, outcome{out: strings.TrimSpace(r.Doc) + "\n"}, resilvet(t, "explain", r.Name))
	}
	assert.Equal(t, outcome{2, "", "resilvet: unknown rule \"freshky\"; did you mean \"freshkey\"?\n"}, resilvet(t, "explain", "freshky"))
}

func TestHelpAndVersion(t *testing.T) {
	help := resilvet(t, "help")
	assert.Zero(t, help.code)
	for _, cmd := range commands {
		assert.Contains(t, help.out, cmd.summary)
	}
	assert.Contains(t, resilvet(t, "map", "-h").out, "mermaid")
	assert.Regexp(t, `^resilvet \S+, built with go`, resilvet(t, "version").out)
}

func TestCleanSparesOtherFiles(t *testing.T) {
	store := testtree.New(t, "-- notes --\nmine\n")
	t.Setenv("RESILVET_CACHE", store)
	count := func() int {
		entries, err := os.ReadDir(store)
		require.NoError(t, err)
		return len(entries)
	}
	resilvet(t, "-C", testtree.New(t, module+"-- a.go --\npackage a\n"))
	require.Equal(t, 2, count())
	assert.Equal(t, outcome{}, resilvet(t, "clean"))
	assert.Equal(t, 1, count())
	assert.FileExists(t, filepath.Join(store, "notes"))
}

func TestMapShowsCallsAndPasses(t *testing.T) {
	dir := testtree.New(t, module+fault("a.go", "a")+
		"-- b.go --\npackage a\n\nfunc Again(url string) (err error) {\n\tfor range 3 {\n\t\tif _, err = Fetch(url); err == nil {\n\t\t\tbreak\n\t\t}\n\t}\n\treturn err\n}\n")
	got := resilvet(t, "map", "-C", dir, "-format", "json")
	assert.Zero(t, got.code)
	assert.Contains(t, got.out, `{"kind":"retry","file":"b.go","line":4,`)
	assert.Contains(t, got.out, `{"kind":"call","file":"a.go","line":6,`)
	assert.Equal(t, got, resilvet(t, "-C", dir, "-format", "json", "map"))
}
func TestMapListsAGotoRetryAtTheGoto(t *testing.T) {
	dir := testtree.New(t, module+fault("a.go", "a")+
		"-- b.go --\npackage a\n\nfunc Again(url string) error {\n\tleft := 3\nsend:\n\t_, err := Fetch(url)\n\tif left--; err != nil && left > 0 {\n\t\tgoto send\n\t}\n\treturn err\n}\n")
	assert.Contains(t, resilvet(t, "map", "-C", dir, "-format", "json").out, `{"kind":"retry","file":"b.go","line":8,`)
}

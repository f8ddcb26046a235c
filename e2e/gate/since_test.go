// Package gate_test tests the ways to block a pull request, in real repositories.
package gate_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	h "github.com/resilvet/resilvet/e2e/internal/harness"
)

// legacy has one old finding, at feed/feed.go:5.
func legacy() h.Files {
	return h.Files{"go.mod": h.Module(""), "feed/feed.go": h.Package("feed", h.Fault("Old"), h.Mended("Sound"))}
}

// finds checks that a run reports findings at exactly these places.
func finds(t *testing.T, r h.Result, places ...string) {
	t.Helper()
	assert.Equal(t, places, r.Places(), r.Err)
	assert.Equal(t, min(len(places), 1), r.Code, r.Err)
}

const twoGets = "func Old(url string) (*http.Response, error) {\n\thttp.Get(url + \"/new\")\n\treturn http.Get(url)\n}"

// changes are judged alike by -since and by a baseline.
var changes = map[string]struct {
	files h.Files
	want  []string
}{
	"nothing":      {},
	"new fault":    {h.Files{"feed/new.go": h.Package("feed", h.Fault("New"))}, []string{"feed/new.go:5"}},
	"new package":  {h.Files{"news/news.go": h.Package("news", h.Fault("Old"))}, []string{"news/news.go:5"}},
	"new module":   {h.Files{"x/go.mod": h.Module("example.com/x"), "x/x.go": h.Package("x", h.Fault("Old"))}, []string{"x/x.go:5"}},
	"moved lines":  {files: h.Files{"feed/feed.go": h.Package("feed", h.Mended("Sound"), "\n\n", h.Fault("Old"))}},
	"renamed file": {files: h.Files{"feed/feed.go": "", "feed/rss.go": legacy()["feed/feed.go"]}},
	"reformatted, CRLF and BOM": {files: h.Files{"feed/feed.go": "\ufeff" + strings.ReplaceAll(
		h.Package("feed", "func Old(address string) (*http.Response, error) {\n\treturn http.Get(\n\t\taddress, // why\n\t)\n}"), "\n", "\r\n")}},
	"second fault in the function": {h.Files{"feed/feed.go": h.Package("feed", twoGets)}, []string{"feed/feed.go:6"}},
	"one mended, another broken":   {h.Files{"feed/feed.go": h.Package("feed", h.Mended("Old"), h.Fault("Sound"))}, []string{"feed/feed.go:6"}},
	"one mended, another added":    {h.Files{"feed/feed.go": h.Package("feed", h.Mended("Old"), h.Fault("New"))}, []string{"feed/feed.go:6"}},
	"one deleted, another broken":  {h.Files{"feed/feed.go": h.Package("feed", h.Fault("Sound"))}, []string{"feed/feed.go:5"}},
}

func TestOnlyNewFindingsFail(t *testing.T) {
	t.Parallel()
	p := h.New(t, legacy())
	finds(t, p.Resilvet(), "feed/feed.go:5")
	require.Zero(t, p.Resilvet("baseline", "-baseline", "old.jsonl").Code)
	p.Commit(nil)
	for name, change := range changes {
		p.Git("checkout", "--detach", "main")
		p.Commit(change.files)
		t.Run(name, func(t *testing.T) {
			finds(t, p.Resilvet("-since", "main"), change.want...)
			finds(t, p.Resilvet("-baseline", "old.jsonl"), change.want...)
			finds(t, p.Resilvet("-since", "main", "-baseline", "old.jsonl"), change.want...)
		})
	}
}

func TestSinceFollowsRenames(t *testing.T) {
	t.Parallel()
	renames := map[string]h.Files{
		"function":                    {"feed/feed.go": h.Package("feed", h.Fault("Newer"))},
		"function to another package": {"feed/feed.go": h.Package("feed"), "rss/rss.go": h.Package("rss", h.Fault("Old"))},
		"folder and package":          {"feed": "", "internal/rss/feed.go": h.Package("rss", h.Fault("Old"))},
		"module path":                 {"go.mod": h.Module("example.com/shop/v2")},
		"module to subfolder":         {"go.mod": "", "feed": "", "api/go.mod": h.Module(""), "api/feed/feed.go": legacy()["feed/feed.go"]},
	}
	p := h.New(t, legacy())
	for name, files := range renames {
		p.Git("checkout", "--detach", "main")
		p.Write(files)
		t.Run(name, func(t *testing.T) {
			assert.Len(t, p.Resilvet().Places(), 1)
			finds(t, p.Resilvet("-since", "main")) // before git knows
			p.Commit(nil)
			finds(t, p.Resilvet("-since", "main"))
		})
	}
}

func TestChangedCalleeFailsAtItsUntouchedCaller(t *testing.T) {
	t.Parallel()
	p := h.New(t, h.Retried("PUT"))
	require.Zero(t, p.Resilvet("baseline").Code)
	p.Commit(h.Retried("POST"))
	finds(t, p.Resilvet("-since", "HEAD~"), h.RetriedAt)
	finds(t, p.Resilvet("-since", "HEAD~", "./app"), h.RetriedAt)
	finds(t, p.Resilvet("-baseline", file), h.RetriedAt)
	validSARIF(t, p.Resilvet("-format", "sarif").Out)

	// Once the fault is old, the callee may change its name and its package.
	rename := strings.NewReplacer("Save", "Submit", "package orders", "package sales", "shop/orders", "shop/sales", "orders.", "sales.")
	for name, text := range h.Retried("POST") {
		p.Write(h.Files{name: ""})
		p.Write(h.Files{strings.Replace(name, "orders/", "sales/", 1): rename.Replace(text)})
	}
	finds(t, p.Resilvet(), h.RetriedAt)
	finds(t, p.Resilvet("-since", "HEAD"))
}

func TestSinceComparesWithTheMergeBase(t *testing.T) {
	t.Parallel()
	p := h.New(t, legacy())
	p.Git("branch", "topic")
	p.Commit(h.Files{"feed/feed.go": h.Package("feed", h.Mended("Old"), h.Fault("Sound"))})
	p.Git("checkout", "topic")
	finds(t, p.Resilvet("-since", "main")) // main has mended Old since
	p.Commit(h.Files{"feed/feed.go": h.Package("feed", h.Fault("Old"), h.Fault("Sound"))})
	finds(t, p.Resilvet("-since", "main"), "feed/feed.go:6") // and broken Sound
}

func TestSinceCountsARemovedSuppression(t *testing.T) {
	t.Parallel()
	p := h.New(t, h.Files{"go.mod": h.Module(""), "a.go": h.Package("a", h.Fault("Old")+" //nolint:resilvet")})
	p.Write(h.Files{"a.go": h.Package("a", h.Fault("Old"))})
	finds(t, p.Resilvet("-since", "HEAD"), "a.go:5")
}

func TestSinceCountsUncommittedWorkAndLeavesItAlone(t *testing.T) {
	t.Parallel()
	p := h.New(t, legacy())
	p.Write(h.Files{"feed/staged.go": h.Package("feed", h.Fault("Staged"))})
	p.Git("add", "--all")
	p.Write(h.Files{
		"feed/feed.go":      h.Package("feed", h.Fault("Old"), h.Fault("Sound")),
		"feed/untracked.go": h.Package("feed", h.Fault("Untracked")),
	})
	temp := t.TempDir()
	before := contents(t, p.Dir)
	finds(t, p.In(".", "TMPDIR="+temp).Resilvet("-since", "HEAD"), "feed/feed.go:6", "feed/staged.go:5", "feed/untracked.go:5")
	assert.Equal(t, before, contents(t, p.Dir), "the work tree and .git")
	assert.Empty(t, contents(t, temp))
}

// contents returns the text of every file under dir.
func contents(t *testing.T, dir string) h.Files {
	t.Helper()
	files := h.Files{}
	require.NoError(t, filepath.WalkDir(dir, func(path string, entry os.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(path)
		files[path] = string(data)
		return err
	}))
	return files
}

func TestSinceCoversSeveralModules(t *testing.T) {
	t.Parallel()
	p := h.New(t, h.Files{
		"svc/a/go.mod": h.Module("example.com/a"), "svc/a/a.go": h.Package("a", h.Fault("Old")),
		"svc/b/go.mod": h.Module("example.com/b"), "svc/b/b.go": h.Package("b", h.Fault("Old")),
	})
	p.Write(h.Files{"svc/b/b.go": h.Package("b", h.Fault("Old"), h.Fault("New"))})
	finds(t, p.Resilvet("-since", "main"), "svc/b/b.go:6")
	finds(t, p.Resilvet("-C", "svc/b", "-since", "main", "./..."), "b.go:6")
	finds(t, p.In("svc/a").Resilvet("-since", "main"))

	link := filepath.Join(t.TempDir(), "link")
	require.NoError(t, os.Symlink(p.Path("svc"), link))
	finds(t, p.In(link).Resilvet("-since", "main"), "b/b.go:6")
}

// The base's code needs what no commit of the repository holds.
func TestSinceBuildsTheBaseAsTheWorkTreeIsBuilt(t *testing.T) {
	t.Parallel()
	sub := h.New(t, h.Files{"sub.go": "package sub\n\nconst Path = `/`\n"})
	p := h.New(t, h.Files{
		"../lib/go.mod": h.Module("example.com/lib"), "../lib/lib.go": "package lib\n\nconst Host = `h`\n",
		"go.mod":         h.Module("") + "require example.com/lib v0.0.0\nreplace example.com/lib => ../lib\n",
		".gitignore":     "*.gen.go\n",
		".gitattributes": "a.go export-ignore\n",
		"scheme.gen.go":  "package a\n\nconst scheme = `https://`\n",
		"a.go": "package a\n\nimport (\n\"net/http\"\n\"example.com/lib\"\n\"example.com/shop/sub\"\n)\n" +
			"func Old() { http.Get(scheme + lib.Host + sub.Path) }\n",
	})
	p.Git("-c", "protocol.file.allow=always", "submodule", "add", sub.Dir, "sub")
	p.Commit(nil)
	finds(t, p.Resilvet(), "a.go:8")
	finds(t, p.Resilvet("-since", "main"))
}

func TestSinceRemembersTheBase(t *testing.T) {
	t.Parallel()
	p := h.New(t, legacy())
	finds(t, p.Resilvet("-since", "main"))
	// With no temporary folder, the base cannot be copied.
	finds(t, p.In(".", "TMPDIR="+p.Path("absent"), "GOTMPDIR="+t.TempDir()).Resilvet("-since", "main"))
	p.Write(h.Files{"feed/new.go": h.Package("feed", h.Fault("New"))})
	finds(t, p.Resilvet("-since", "main"), "feed/new.go:5")
}

func TestSinceSeesChangesToWhatTheCommitLacks(t *testing.T) {
	t.Parallel()
	client := func(pkg, fields string) string {
		return "package " + pkg + "\n\nimport \"net/http\"\n\nvar Client = &http.Client{" + fields + "}\n"
	}
	for file, use := range map[string]string{"lib/client.gen.go": "", "../lib/client.go": "use ../lib\n"} {
		user := func(client string) string {
			return "package a\n\nimport (\n\"net/http\"\n\"example.com/shop/lib\"\n)\nvar _, _ = lib.Client, http.Get\n" +
				"func Old(url string) { " + client + ".Get(url) }\n"
		}
		p := h.New(t, h.Files{
			"go.mod": h.Module(""), "../lib/go.mod": h.Module("example.com/shop/lib"), "go.work": "go 1.27\nuse .\n" + use,
			".gitignore": "*.gen.go\n", file: client("lib", ""), "a.go": user("lib.Client"),
		})
		p.Write(h.Files{"a.go": user("http.DefaultClient")})
		finds(t, p.Resilvet("-since", "main", "."))
		// The base is now sound, so the fault is new.
		p.Write(h.Files{file: client("lib", "Timeout: 5e9")})
		finds(t, p.Resilvet("-since", "main", "."), "a.go:8")
	}
}

func TestSinceKeepsFindingsThatABrokenBaseCannotExcuse(t *testing.T) {
	t.Parallel()
	p := h.New(t, h.Files{"go.mod": h.Module(""), "a.go": h.Package("a", h.Fault("Old"), "var _ = missing")})
	p.Write(h.Files{"a.go": h.Package("a", h.Fault("Old"))})
	r := p.Resilvet("-since", "main")
	finds(t, r, "a.go:5")
	assert.Regexp(t, `some findings may be old: at the merge base with main, a\.go: .*missing`, r.Err)
}

func TestSinceGivesTheRemedy(t *testing.T) {
	t.Parallel()
	// With no finding to compare, a wrong call must still not pass.
	files := h.Files{"go.mod": h.Module(""), "a.go": h.Package("a")}
	p := h.New(t, files)
	p.Git("checkout", "--orphan", "unrelated")
	p.Commit(h.Files{"README": "other"})
	p.Git("checkout", "-b", "topic", "main")
	p.Commit(nil)
	shallow := p.In(t.TempDir())
	shallow.Git("clone", "--depth=1", "--no-single-branch", "file://"+p.Dir, ".")
	plain := p.In(t.TempDir())
	plain.Write(files)

	for _, test := range []struct {
		in        *h.Project
		rev, want string
	}{
		{p, "mian", "unknown revision"},
		{p, "--all", "unknown revision"},
		{p, "", "it needs a revision"},
		{p, "unrelated", "shares no history"},
		{shallow, "origin/main", "fetch-depth: 0"},
		{shallow, "HEAD~1", "git fetch --unshallow"},
		{plain, "main", "needs a git work tree"},
	} {
		r := test.in.Resilvet("-since", test.rev)
		assert.Equal(t, 2, r.Code, test.rev)
		assert.Contains(t, r.Err, test.want)
	}
}

func TestPreCommitHook(t *testing.T) {
	t.Parallel()
	var hooks []struct {
		Entry string
		Args  []string
	}
	require.NoError(t, yaml.Unmarshal([]byte(h.Read(t, ".pre-commit-hooks.yaml")), &hooks))
	path := filepath.Dir(h.Tool(t, "resilvet")) + string(filepath.ListSeparator) + os.Getenv("PATH")
	p := h.At(t, t.TempDir()).In(".", "PATH="+path)
	p.Git("init")
	p.Write(legacy())
	p.Write(h.Files{".git/hooks/pre-commit": "#!/bin/sh\nexec " + hooks[0].Entry + " " + strings.Join(hooks[0].Args, " ") + "\n"})
	p.Git("add", "--all")
	assert.Contains(t, p.Run("git", "commit", "-m", "first").Err, "feed.go:5:", "before any commit, all is new")
	p.Git("commit", "--no-verify", "-m", "first")

	// In a linked work tree git hands the hook GIT_DIR as well.
	p.Git("worktree", "add", "../linked")
	p = p.In("../linked")
	p.Commit(h.Files{"feed/sound.go": h.Package("feed", h.Mended("Fine"))})
	p.Write(h.Files{"feed/sound.go": h.Package("feed", h.Fault("Fine"))})
	r := p.Run("git", "commit", "--all", "-m", "break")
	assert.NotZero(t, r.Code)
	assert.Equal(t, []string{"feed/sound.go:5"}, h.Result{Out: r.Err}.Places())
}

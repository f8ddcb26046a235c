package gate_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	h "github.com/resilvet/resilvet/e2e/internal/harness"
)

const file = ".resilvet-baseline.jsonl"

// accepted returns a project whose settings name a baseline of its findings.
func accepted(t *testing.T, files h.Files) *h.Project {
	t.Helper()
	files["go.mod"], files[".resilvet.yml"] = h.Module(""), "baseline: "+file+"\n"
	p := h.New(t, files)
	r := p.Resilvet("baseline")
	require.Zero(t, r.Code, r.Err)
	p.Commit(nil)
	return p
}

func TestMendedFindingIsStaleAndCanBePruned(t *testing.T) {
	t.Parallel()
	p := accepted(t, h.Files{
		"a/a.go": h.Package("a", h.Fault("Mends"), h.Fault("Stays")),
		"b/b.go": h.Package("b", h.Fault("Goes")),
	})
	assert.Equal(t, h.Result{}, p.Resilvet())
	assert.Equal(t, h.Result{}, p.In("a").Resilvet(), "b is out of sight, not stale")
	assert.Equal(t, h.Result{}, p.Resilvet("-checks", "freshkey"), "the rule is off")
	assert.Len(t, p.Resilvet("-baseline=").Places(), 3)

	p.Write(h.Files{"a/a.go": h.Package("a", h.Mended("Mends"), h.Fault("Stays")), "b": ""})
	r := p.Resilvet()
	finds(t, r)
	assert.Contains(t, r.Err, "stale baseline entry: notimeout in example.com/shop/a.Mends: ")
	assert.Contains(t, r.Err, "stale baseline entry: notimeout in example.com/shop/b.Goes: ")
	assert.NotContains(t, r.Err, "Stays")

	p.Write(h.Files{"a/new.go": h.Package("a", h.Fault("New"))})
	assert.Equal(t, h.Result{Err: file + ": 0 added, 2 removed, 1 kept\n"}, p.Resilvet("baseline", "-prune"))
	r = p.Resilvet()
	finds(t, r, "a/new.go:5")
	assert.Empty(t, r.Err)
}

func TestBaselineOfSomePackagesKeepsTheRest(t *testing.T) {
	t.Parallel()
	p := accepted(t, h.Files{"a/a.go": h.Package("a", h.Fault("A")), "b/b.go": h.Package("b", h.Fault("B"))})
	p.Write(h.Files{"a/new.go": h.Package("a", h.Fault("New"))})
	require.Zero(t, p.In("a").Resilvet("baseline", ".").Code)
	finds(t, p.Resilvet())
}

func TestBaselinesMerge(t *testing.T) {
	t.Parallel()
	p := accepted(t, h.Files{
		"a.go": h.Package("a", h.Fault("A")), "b.go": h.Package("a", h.Fault("B")), "c.go": h.Package("a", h.Fault("C")),
	})
	for _, name := range []string{"a", "c"} {
		p.Git("checkout", "-b", name, "main")
		p.Write(h.Files{name + ".go": ""})
		require.Zero(t, p.Resilvet("baseline").Code)
		p.Commit(nil)
	}
	p.Git("merge", "a")
	assert.Equal(t, h.Result{}, p.Resilvet())
	assert.Equal(t, 2, strings.Count(p.Read(file), "\n"))
}

func TestFaultyBaselineIsRefusedAndKept(t *testing.T) {
	t.Parallel()
	p := accepted(t, h.Files{"a.go": h.Package("a", h.Fault("A"))})
	good := p.Read(file)
	for text, want := range map[string]string{
		good[:len(good)-9]:                   file + ":2: the baseline is damaged",
		strings.Replace(good, ":1", ":2", 1): "upgrade resilvet",
		"some notes\n":                       "not a baseline",
	} {
		p.Write(h.Files{file: text})
		for _, args := range [][]string{nil, {"baseline"}} {
			r := p.Resilvet(args...)
			assert.Equal(t, 2, r.Code)
			assert.Contains(t, r.Err, want)
			assert.Equal(t, text, p.Read(file))
		}
	}

	p.Write(h.Files{file: good, "a.go": "package a\nvar _ = missing\n"})
	r := p.Resilvet("baseline")
	assert.Equal(t, 2, r.Code)
	assert.Equal(t, good, p.Read(file), "code that cannot be analysed has not been mended")
	assert.NotContains(t, p.Resilvet().Err, "stale")

	p.Write(h.Files{file: ""})
	assert.Contains(t, p.Resilvet().Err, `write it with "resilvet baseline"`)
}

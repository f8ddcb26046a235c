package baseline

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

// stored is version 1 of the format, which every later release must read.
const stored = `{"resilvet-baseline":1}
{"package":"example.com/a","rule":"directive"}
{"package":"example.com/a","func":"T.Get","rule":"notimeout","subject":"GET /<a>\n","code":"http.Get(url)"}
{"package":"example.com/a","func":"T.Get","rule":"notimeout","subject":"GET /<a>\n","code":"http.Get(url)"}
`

func get(code string) Entry {
	return Entry{Fingerprint{Package: "example.com/a", Func: "T.Get", Rule: "notimeout", Subject: "GET /<a>\n"}, code}
}

var entries = []Entry{{Package: "example.com/a", Rule: "directive"}, get("http.Get(url)"), get("http.Get(url)")}

func read(t *testing.T, text string) ([]Entry, error) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "old")
	require.NoError(t, os.WriteFile(file, []byte(text), 0o666))
	return Read(file)
}

func TestFormatSorts(t *testing.T) {
	reversed := slices.Clone(entries)
	slices.Reverse(reversed)
	assert.Equal(t, strings.Split(stored, "\n"), strings.Split(string(Format(reversed)), "\n"))
}

func TestReadTakesFilesAsEditorsSaveThem(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(stored)
	require.NoError(t, err)
	for _, text := range []string{stored, "\ufeff" + strings.ReplaceAll(stored, "\n", "\r\n"), strings.TrimSpace(stored), stored + "\n", utf16} {
		got, err := read(t, text)
		require.NoError(t, err)
		assert.Equal(t, entries, got)
	}
}

func TestReadRefusesDamage(t *testing.T) {
	for text, want := range map[string]string{
		"":                             "old:1: this is not a baseline",
		"{}":                           "old:1: this is not a baseline",
		`{"resilvet-baseline":2}`:      "old:1: this baseline has version 2",
		stored + "<<<<<<< HEAD\n":      "old:5: the baseline is damaged: it holds a merge conflict",
		stored + `{"package":"a"`:      "old:5: the baseline is damaged: unexpected EOF",
		stored + `{"package":"a"}`:     "needs a package and a rule",
		stored + `{"colour":"a"}`:      `unknown field "colour"`,
		stored + `{"package":"a"}{"a"`: "goes on after its entry",
	} {
		_, err := read(t, text)
		assert.ErrorContains(t, err, want)
	}
}

func TestCompareCountsAndPointsAtTheNewCode(t *testing.T) {
	older := []Entry{get("a"), get("b")}
	assert.Equal(t, []bool{false, true, true}, Compare(older, []Entry{get("c"), get("b"), get("a")}).Known)
	assert.Equal(t, []bool{true, true, false}, Compare(older, []Entry{get("a"), get("b"), get("b")}).Known)
	assert.Equal(t, []bool{true, true}, Compare(older, []Entry{get("c"), get("d")}).Known, "edited code is not new")
	assert.Equal(t, []bool{false, true}, Compare(older, []Entry{get("b")}).Used)
}

func TestExcerpt(t *testing.T) {
	assert.Equal(t, `c.Get(ctx,func(n int){f(n)})`, Excerpt([]byte("c.Get(\r\n\tctx, // why\r\n\tfunc(n int) {\n f(n)\n },\n)")))
	assert.Equal(t, `f("`+strings.Repeat("é", 77), Excerpt([]byte(`f("`+strings.Repeat("é", 200)+`")`)))
}

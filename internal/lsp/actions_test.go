package lsp

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.lsp.dev/protocol"

	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/testtree"
)

// staged is a file with findings made to order. Each fix writes its word in
// capitals, and adds the same line at the top.
func staged(t *testing.T, goMod, text string, fixes map[string]driver.Fix) *result {
	t.Helper()
	r := &result{document: &document{"file:///a.go", 7, []byte(text)}, lines: newLines([]byte(text)), module: testtree.New(t, goMod)}
	for word := range strings.FieldsSeq(text) {
		if fix, ok := fixes[word]; ok {
			start := strings.Index(text, word)
			fix.Title, fix.Edits = word, []driver.Edit{{Text: "import\n"}, {Start: start, End: start + len(word), Text: strings.ToUpper(word)}}
			r.findings = append(r.findings, driver.Finding{
				Rule: "freshkey", Offset: start, End: driver.Position{Offset: start + len(word)}, Fix: &fix,
			})
		}
	}
	return r
}

// offered returns, by title, the text that each action on a line would give.
func offered(t *testing.T, r *result, line uint32, only ...protocol.CodeActionKind) map[string]string {
	t.Helper()
	at := protocol.Position{Line: line}
	actions, err := r.actions(abilities{}, &protocol.CodeActionParams{
		Range: protocol.Range{Start: at, End: at}, Context: protocol.CodeActionContext{Only: only},
	})
	require.NoError(t, err)
	texts := map[string]string{}
	for _, action := range actions {
		action := action.(*protocol.CodeAction)
		if texts[action.Title] = action.Command.Command; action.Edit != nil {
			texts[action.Title] = string(r.changed(0, changes(action.Edit.Changes[r.uri])).text)
		}
	}
	return texts
}

const (
	ignore = "Ignore freshkey here, with a reason"
	fixAll = "Apply resilvet's fixes that make no choice"
)

func TestFixAllMakesNoChoice(t *testing.T) {
	const text = "\"💳\" plain\r\nchosen\r\nneedy\r\nother\r\n"
	fixes := map[string]driver.Fix{"plain": {}, "chosen": {Choice: true}, "needy": {NeedsRuntime: true}, "other": {}}
	assert.Equal(t, map[string]string{fixAll: "import\r\n\"💳\" PLAIN\r\nchosen\r\nneedy\r\nOTHER\r\n"},
		offered(t, staged(t, testtree.Module, text, fixes), 0, protocol.CodeActionKindSourceFixAll))
	assert.Equal(t, map[string]string{fixAll: "import\r\n\"💳\" PLAIN\r\nchosen\r\nNEEDY\r\nOTHER\r\n"},
		offered(t, staged(t, testtree.Module+"require "+driver.RuntimeModule+" v0.1.0\n", text, fixes), 0, protocol.CodeActionKindSource))
	assert.Empty(t, offered(t, staged(t, testtree.Module, "\nchosen\n", fixes), 1, fixAllKind))
}

func TestQuickFixes(t *testing.T) {
	second := &driver.Fix{Title: "Add a key", Edits: []driver.Edit{{Text: "key"}}}
	r := staged(t, testtree.Module, "\n\tchosen\nneedy\n", map[string]driver.Fix{"chosen": {Choice: true, Alternative: second}, "needy": {NeedsRuntime: true}})
	assert.Empty(t, offered(t, r, 0))
	assert.Equal(t, map[string]string{
		"chosen": "import\n\n\tCHOSEN\nneedy\n", "Add a key": "key\n\tchosen\nneedy\n", ignore: "\n\t//resilvet:ignore freshkey \n\tchosen\nneedy\n",
	}, offered(t, r, 1))
	assert.Equal(t, runtimeCommand, offered(t, r, 2)["needy (adds "+driver.RuntimeModule+" to go.mod)"])
}

func TestIgnoreStaysOutOfStringsAndComments(t *testing.T) {
	for _, text := range []string{"  f(`a\nb`, found )\n", "  f( /* a\nb */ found )\n"} {
		r := staged(t, testtree.Module, "x\n"+text, map[string]driver.Fix{"found": {}})
		assert.Equal(t, "x\n  //resilvet:ignore freshkey \n"+text, offered(t, r, 2)[ignore])
	}
}

package lsp

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.lsp.dev/protocol"

	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/gate"
	"github.com/resilvet/resilvet/internal/testtree"
)

var (
	fault = testtree.Fault
	shop  = testtree.Module + fault("a.go", "a")
)

func TestDiagnosticsFollowUnsavedText(t *testing.T) {
	e := newEditor(t, shop)
	file := e.open("a.go")
	d := e.expect(file, "6:notimeout")[0]
	assert.Contains(t, string(d.CodeDescription.Href), "/docs/rules/notimeout.md")

	e.replace(file, "func", "\n\nfunc")
	e.expect(file, "8:notimeout")
	e.replace(file, "http.Get(url)", "(&http.Client{Timeout: 5e9}).Get(url)")
	e.expect(file)
	// A new import takes a new listing.
	e.replace(file, `"net/http"`, `("net/http"; "container/list")`)
	e.replace(file, "(&http.Client{Timeout: 5e9}).Get(url)", "http.Get(list.New().Front().Value.(string))")
	e.expect(file, "8:notimeout")

	require.NoError(t, e.server.DidClose(t.Context(), &protocol.DidCloseTextDocumentParams{TextDocument: protocol.TextDocumentIdentifier{URI: file}}))
	delete(e.docs, file)
	e.expect(file)
}

func TestBrokenCodeIsQuietAndOffersNothing(t *testing.T) {
	e := newEditor(t, shop)
	file := e.open("a.go")
	e.expect(file, "6:notimeout")
	for _, breakage := range [][2]string{{"error) {", "error) {{"}, {"url string", "url strin"}, {"package a", "packag a"}, {`"net/http"`, `"net/htt"`}} {
		e.replace(file, breakage[0], breakage[1])
		assert.Empty(t, e.actions(file, "http.Get"))
		e.expect(file)
		e.replace(file, breakage[1], breakage[0])
		e.expect(file, "6:notimeout")
	}
	assert.Empty(t, e.shown)
}

func TestRequestDoesNotWaitForOtherPackages(t *testing.T) {
	// Loading the settings of the other module stands for a slow analysis.
	var slow atomic.Bool
	free := make(chan struct{})
	e := newEditorWith(t, shop+"-- other/go.mod --\nmodule example.com/other\n\ngo 1.27\n"+fault("other/o.go", "other"), func(dir string) (driver.Options, error) {
		if filepath.Base(dir) == "other" && slow.Load() {
			<-free
		}
		return settings(dir)
	})
	other, file := e.open("other/o.go"), e.open("a.go")
	e.expect(other, "6:notimeout")
	e.expect(file, "6:notimeout")

	slow.Store(true)
	e.replace(file, "func", "\n\nfunc")
	e.expect(file, "8:notimeout")
	assert.NotEmpty(t, e.actions(file, "http.Get"))
	close(free)
	assert.NotEmpty(t, e.actions(other, "http.Get"))
}

func TestColumnsCountUTF16(t *testing.T) {
	e := newEditor(t, shop)
	text := "\ufeffpackage a\r\n\r\nimport \"net/http\"\r\n\r\nfunc Fetch(url string) (string, func() (*http.Response, error)) {\r\n" +
		"\treturn \"é支💳\", func() (*http.Response, error) { return http.Get(url) }\r\n}\r\n"
	file := e.openText("a.go", text)
	assert.Equal(t, protocol.Position{Line: 5, Character: 56}, e.expect(file, "6:notimeout")[0].Range.Start)
	e.change(file, &protocol.TextDocumentContentChangePartial{
		Range: protocol.Range{Start: protocol.Position{Line: 5, Character: 11}, End: protocol.Position{Line: 5, Character: 13}},
	})
	assert.Contains(t, string(e.docs[file].text), `"é支"`)
	assert.Equal(t, protocol.Position{Line: 5, Character: 54}, e.expect(file, "6:notimeout")[0].Range.Start)
}

func TestModulesAndWorkspaces(t *testing.T) {
	e := newEditor(t, "-- w/go.work --\ngo 1.27\n\nuse ./api\nuse ./lib\n"+
		"-- w/api/go.mod --\nmodule example.com/api\n\ngo 1.27\n"+fault("w/api/a.go", "api")+
		"-- w/api/b.go --\npackage api\n\nimport \"example.com/lib\"\n\nvar _ = lib.Fetch\n"+
		"-- w/lib/go.mod --\nmodule example.com/lib\n\ngo 1.27\n"+fault("w/lib/l.go", "lib")+
		"-- other/go.mod --\nmodule example.com/other\n\ngo 1.27\n"+fault("other/o.go", "other")+fault("loose.go", "loose"))
	e.open("loose.go")
	api, lib := e.open("w/api/a.go"), e.open("w/lib/l.go")
	e.expect(api, "6:notimeout")
	e.expect(lib, "6:notimeout")
	e.expect(e.open("other/o.go"), "6:notimeout")

	// Unsaved text in one module is what its importer in another sees.
	e.replace(lib, "Fetch", "Renamed")
	e.expect(api)
	e.replace(lib, "Renamed", "Fetch")
	e.expect(api, "6:notimeout")
}

func TestSettingsAndBaselineAreReloaded(t *testing.T) {
	t.Parallel()
	e := newEditor(t, shop)
	file := e.open("a.go")
	e.expect(file, "6:notimeout")
	opts, err := settings(e.dir)
	require.NoError(t, err)
	outcome, err := driver.Run(t.Context(), opts)
	require.NoError(t, err)

	// The editor says nothing of these changes.
	testtree.Write(t, e.dir, "-- .resilvet.yml --\nexclude: [a.go]\n")
	e.expect(file)
	accepted := filepath.Join(e.dir, "accepted")
	require.NoError(t, gate.WriteBaseline(accepted, nil))
	testtree.Write(t, e.dir, "-- .resilvet.yml --\nbaseline: accepted\n")
	e.expect(file, "6:notimeout")
	require.NoError(t, gate.WriteBaseline(accepted, gate.ReviewBaseline(nil, opts, outcome).Added))
	e.expect(file)

	testtree.Write(t, e.dir, "-- .resilvet.yml --\nexclued: []\n")
	assert.EventuallyWithT(t, func(t *assert.CollectT) {
		e.mu.Lock()
		defer e.mu.Unlock()
		assert.Contains(t, strings.Join(e.shown, ""), `did you mean "exclude"`)
	}, time.Minute, 5*time.Millisecond)
}

func TestGoModIsReloaded(t *testing.T) {
	t.Parallel()
	e := newEditor(t, shop+"-- b.go --\npackage a\n\nimport _ \"example.com/lib\"\n-- lib/go.mod --\nmodule example.com/lib\n-- lib/l.go --\npackage lib\n")
	file := e.open("a.go")
	e.expect(file)
	testtree.Write(t, e.dir, testtree.Module+"\nrequire example.com/lib v0.0.0\n\nreplace example.com/lib => ./lib\n")
	e.expect(file, "6:notimeout")
}

func TestRapidChangesKeepTheirOrder(t *testing.T) {
	e := newEditor(t, shop)
	file := e.open("a.go")
	e.replace(file, "func", "// 0.\nfunc")
	// Each change is right only on top of the one before.
	for i := range 300 {
		e.replace(file, fmt.Sprintf("// %d.", i), fmt.Sprintf("//\n// %d.", i+1))
	}
	e.expect(file, "307:notimeout")
}

func TestMalformedMessagesAreSurvived(t *testing.T) {
	e := newEditor(t, shop)
	file := e.open("a.go")
	frame := func(body string) string { return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body) }
	for _, junk := range []string{
		frame(`{"jsonrpc":"2.0","method":`), frame(`[]`), frame(`42`), frame(`{}`), frame("\xff\xfe"),
		frame(`{"jsonrpc":"2.0","id":"x","method":"no/such"}`),
		frame(`{"jsonrpc":"2.0","method":"no/such","params":{}}`),
		frame(`{"jsonrpc":"2.0","id":99,"result":null}`),
		frame(`{"jsonrpc":"2.0","method":"textDocument/didOpen"}`),
		frame(`{"jsonrpc":"2.0","method":"textDocument/didChange","params":{"textDocument":7}}`),
		frame(`{"jsonrpc":"2.0","method":"textDocument/didChange","params":{"textDocument":{"uri":"file:///absent.go","version":2},"contentChanges":[{"text":""}]}}`),
		frame(`{"jsonrpc":"2.0","id":"y","method":"textDocument/hover","params":null}`),
		"no header\r\n\r\n", "Content-Length: many\r\n\r\n{}", "Content-Length: 99999999999999\r\n\r\n", "Content-Length: 2\r\n\r\n{\"too\":\"long\"}",
	} {
		_, err := io.WriteString(e.wire, junk)
		require.NoError(t, err)
		e.replace(file, "func", "\nfunc")
	}
	e.expect(file, "22:notimeout")

	// A range far past the end is taken for the end.
	far := protocol.Position{Line: 1 << 30, Character: 1 << 30}
	e.change(file, &protocol.TextDocumentContentChangePartial{Range: protocol.Range{Start: far, End: far}, Text: "// end\n"})
	e.expect(file, "22:notimeout")
}

func TestFilesComeAndGo(t *testing.T) {
	e := newEditor(t, shop+"-- b.go --\npackage a\n\nvar _ int = \"broken\"\n")
	file := e.open("a.go")
	e.expect(file)
	notify := func() {
		require.NoError(t, e.server.DidChangeWatchedFiles(t.Context(), &protocol.DidChangeWatchedFilesParams{}))
	}
	require.NoError(t, os.Remove(filepath.Join(e.dir, "b.go"))) // with no word from the editor
	e.expect(file, "6:notimeout")

	// An open file lives on in the editor, and a new one before it is saved.
	require.NoError(t, os.Remove(filepath.Join(e.dir, "a.go")))
	notify()
	e.replace(file, "func", "\nfunc")
	e.expect(file, "7:notimeout")
	e.expect(e.openText("new/n.go", string(e.docs[file].text)), "7:notimeout")

	require.NoError(t, os.RemoveAll(e.dir))
	notify()
	delete(e.docs, file)
	e.expect(file)
}

func TestExit(t *testing.T) {
	e := newEditor(t, shop)
	require.NoError(t, e.server.Exit(t.Context()))
	assert.ErrorIs(t, <-e.served, ErrNoShutdown)

	e = newEditor(t, shop)
	require.NoError(t, e.server.Shutdown(t.Context()))
	_, err := e.server.Hover(t.Context(), &protocol.HoverParams{})
	assert.ErrorContains(t, err, "shut down")
	require.NoError(t, e.server.Exit(t.Context()))
	assert.NoError(t, <-e.served)
}

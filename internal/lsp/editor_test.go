package lsp

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/resilvet/resilvet/analyzers"
	"github.com/resilvet/resilvet/internal/config"
	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/driver/cache"
	"github.com/resilvet/resilvet/internal/testtree"
)

func TestMain(m *testing.M) { testtree.Main(m) }

// An editor is the client of a server that runs for the length of a test.
type editor struct {
	protocol.UnimplementedClient
	t      *testing.T
	dir    string
	server protocol.Server
	// wire is the server's input, for bytes that no client would send.
	wire   io.Writer
	served chan error
	docs   map[uri.URI]*document

	mu        sync.Mutex
	published map[uri.URI]*protocol.PublishDiagnosticsParams
	shown     []string
	applied   []protocol.WorkspaceEdit
}

func settings(dir string) (opts driver.Options, err error) {
	opts = driver.Options{Dir: dir, Cache: cache.Open(cache.Dir())}
	if opts.Config, err = config.Load(dir, "", analyzers.Names()); err == nil {
		opts.Rules, err = analyzers.Select(opts.Config.Checks)
	}
	return opts, err
}

func newEditor(t *testing.T, tree string) *editor {
	t.Helper()
	return newEditorWith(t, tree, settings)
}

func newEditorWith(t *testing.T, tree string, settings Settings) *editor {
	t.Helper()
	serverIn, clientOut := io.Pipe()
	clientIn, serverOut := io.Pipe()
	e := &editor{
		t: t, dir: testtree.New(t, tree), wire: clientOut, served: make(chan error, 1),
		docs: map[uri.URI]*document{}, published: map[uri.URI]*protocol.PublishDiagnosticsParams{},
	}
	go func() {
		e.served <- Serve(context.Background(), serverIn, serverOut, "test", settings)
		close(e.served)
	}()
	conn := jsonrpc2.NewConn(newStream(clientIn, clientOut), jsonrpc2.WithCodec(codec{}))
	conn.Go(context.Background(), protocol.ClientHandler(e, jsonrpc2.MethodNotFoundHandler))
	t.Cleanup(func() {
		assert.NoError(t, clientOut.Close())
		assert.NoError(t, <-e.served)
		assert.NoError(t, serverOut.Close())
	})
	e.server = protocol.ServerDispatcher(conn)
	_, err := e.server.Initialize(t.Context(), &protocol.InitializeParams{Capabilities: protocol.ClientCapabilities{
		Workspace: &protocol.WorkspaceClientCapabilities{WorkspaceEdit: &protocol.WorkspaceEditClientCapabilities{DocumentChanges: new(true)}},
	}})
	require.NoError(t, err)
	return e
}

func (e *editor) PublishDiagnostics(_ context.Context, params *protocol.PublishDiagnosticsParams) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.published[params.URI] = params
	return nil
}

func (e *editor) ShowMessage(_ context.Context, params *protocol.ShowMessageParams) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.shown = append(e.shown, params.Message)
	return nil
}

func (e *editor) ApplyEdit(_ context.Context, params *protocol.ApplyWorkspaceEditParams) (*protocol.ApplyWorkspaceEditResult, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.applied = append(e.applied, params.Edit)
	return &protocol.ApplyWorkspaceEditResult{Applied: true}, nil
}

// open opens a file with the text that it has on disk.
func (e *editor) open(name string) uri.URI {
	e.t.Helper()
	text, err := os.ReadFile(filepath.Join(e.dir, name))
	require.NoError(e.t, err)
	return e.openText(name, string(text))
}

func (e *editor) openText(name, text string) uri.URI {
	e.t.Helper()
	file := uri.File(filepath.Join(e.dir, name))
	e.docs[file] = &document{file, 1, []byte(text)}
	require.NoError(e.t, e.server.DidOpen(e.t.Context(), &protocol.DidOpenTextDocumentParams{
		TextDocument: protocol.TextDocumentItem{URI: file, LanguageID: "go", Version: 1, Text: text},
	}))
	return file
}

// find returns the range of the first occurrence of text.
func (e *editor) find(file uri.URI, text string) protocol.Range {
	e.t.Helper()
	start := strings.Index(string(e.docs[file].text), text)
	require.GreaterOrEqual(e.t, start, 0, "%q in %s", text, e.docs[file].text)
	return newLines(e.docs[file].text).span(start, start+len(text))
}

func (e *editor) replace(file uri.URI, old, text string) {
	e.t.Helper()
	e.change(file, &protocol.TextDocumentContentChangePartial{Range: e.find(file, old), Text: text})
}

func (e *editor) change(file uri.URI, changes ...protocol.TextDocumentContentChangeEvent) {
	e.t.Helper()
	e.docs[file] = e.docs[file].changed(e.docs[file].version+1, changes)
	params := &protocol.DidChangeTextDocumentParams{ContentChanges: changes}
	params.TextDocument.URI, params.TextDocument.Version = file, e.docs[file].version
	require.NoError(e.t, e.server.DidChange(e.t.Context(), params))
}

// apply makes an edit, which must be for the version that the editor has.
func (e *editor) apply(edit *protocol.WorkspaceEdit) {
	e.t.Helper()
	require.Len(e.t, edit.DocumentChanges, 1)
	change := edit.DocumentChanges[0].(*protocol.TextDocumentEdit)
	require.Equal(e.t, e.docs[change.TextDocument.URI].version, *change.TextDocument.Version)
	var edits []protocol.TextEdit
	for _, element := range change.Edits {
		edits = append(edits, *element.(*protocol.TextEdit))
	}
	e.change(change.TextDocument.URI, changes(edits)...)
}

// changes turns edits of one text into changes that follow each other.
func changes(edits []protocol.TextEdit) []protocol.TextDocumentContentChangeEvent {
	var changes []protocol.TextDocumentContentChangeEvent
	for _, edit := range slices.Backward(edits) {
		changes = append(changes, &protocol.TextDocumentContentChangePartial{Range: edit.Range, Text: edit.NewText})
	}
	return changes
}

// expect waits until the present version of a file has just the given
// diagnostics, each "line:rule" with lines from 1, and returns them.
func (e *editor) expect(file uri.URI, want ...string) (diagnostics []protocol.Diagnostic) {
	e.t.Helper()
	doc := e.docs[file]
	require.EventuallyWithT(e.t, func(t *assert.CollectT) {
		e.mu.Lock()
		defer e.mu.Unlock()
		params := e.published[file]
		require.NotNil(t, params)
		if version, _ := params.Version.Get(); doc != nil {
			assert.Equal(t, doc.version, version)
		}
		var got []string
		for _, d := range params.Diagnostics {
			got = append(got, fmt.Sprint(d.Range.Start.Line+1, ":", d.Code))
		}
		assert.Equal(t, want, got)
		diagnostics = params.Diagnostics
	}, time.Minute, 2*time.Millisecond)
	return diagnostics
}

// actions returns the code actions offered on the first occurrence of text.
func (e *editor) actions(file uri.URI, text string, only ...protocol.CodeActionKind) []*protocol.CodeAction {
	e.t.Helper()
	offered, err := e.server.CodeAction(e.t.Context(), &protocol.CodeActionParams{
		TextDocument: protocol.TextDocumentIdentifier{URI: file}, Range: e.find(file, text), Context: protocol.CodeActionContext{Only: only},
	})
	require.NoError(e.t, err)
	var actions []*protocol.CodeAction
	for _, action := range offered {
		actions = append(actions, action.(*protocol.CodeAction))
	}
	return actions
}

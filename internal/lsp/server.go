// Package lsp is resilvet's language server, which runs beside gopls.
//
// Messages are handled one at a time, in the order in which they arrive, and do
// no more than record what changed. One worker analyses a snapshot of the open
// files, and starts again whenever that goes stale. It takes the package that is
// being edited at once, and the others when typing pauses. A request waits for
// the worker to catch up with the file that it was asked about.
package lsp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/resilvet/resilvet/internal/driver"
)

// Settings returns the options for the module whose root is dir. It is called
// for each analysis, so that changed settings take effect.
type Settings func(dir string) (driver.Options, error)

// ErrNoShutdown says that the editor sent exit without shutdown, for which the
// protocol asks for exit code 1.
var ErrNoShutdown = errors.New("exit before shutdown")

type server struct {
	protocol.UnimplementedServer
	client   protocol.Client
	settings Settings
	version  string
	exit     context.CancelCauseFunc

	// These are used only while a message is handled in order.
	can                   abilities
	initialized, shutDown bool

	mu sync.Mutex
	// now is the latest state of the editor.
	now *snapshot
	// rescan says that the disk may have changed since the worker last looked.
	rescan bool
}

// abilities is what the editor has said that it can do.
type abilities struct{ watch, versionedEdits, snippets bool }

// A snapshot is the open files at one moment, and what was found in them.
type snapshot struct {
	documents map[string]*document // by path; never changed
	// latest is the path of the file that the user is working in.
	latest string
	// stale is cancelled when a newer snapshot replaces this one.
	stale   context.Context
	replace context.CancelFunc
	// results has an entry for each document.
	results map[string]*result
	// awaited is cancelled when a request waits for a file that is put off.
	awaited context.Context
	hurry   context.CancelFunc
}

func newSnapshot(documents map[string]*document, latest string) *snapshot {
	s := &snapshot{documents: documents, latest: latest, results: map[string]*result{}}
	for path, doc := range documents {
		s.results[path] = &result{document: doc, done: make(chan struct{})}
	}
	s.stale, s.replace = context.WithCancel(context.Background())
	s.awaited, s.hurry = context.WithCancel(context.Background())
	return s
}

// near reports whether a file is in the folder that the user is working in.
func (s *snapshot) near(path string) bool { return filepath.Dir(path) == filepath.Dir(s.latest) }

// Serve speaks the protocol until the editor says exit or closes the input.
func Serve(ctx context.Context, in io.Reader, out io.Writer, version string, settings Settings) error {
	ctx, exit := context.WithCancelCause(ctx)
	conn := jsonrpc2.NewConn(newStream(in, out), jsonrpc2.WithCodec(codec{}))
	s := &server{
		client: protocol.ClientDispatcher(conn), settings: settings, version: version, exit: exit,
		now: newSnapshot(map[string]*document{}, ""),
	}
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		newWorker(s).run(ctx)
	}()
	// protocol.NewServer would handle changes concurrently, and so out of order.
	conn.Go(ctx, s.guard(protocol.ServerHandler(s, jsonrpc2.MethodNotFoundHandler)))

	select {
	case <-ctx.Done():
	case <-conn.Done():
		exit(conn.Err())
	}
	// An analyzer cannot be stopped in the middle of a package.
	select {
	case <-stopped:
	case <-time.After(time.Second):
	}
	if err := context.Cause(ctx); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}

// guard keeps messages to their place in the protocol, and keeps the connection
// from closing over a notification that fails, as it otherwise would.
func (s *server) guard(handle jsonrpc2.Handler) jsonrpc2.Handler {
	return func(ctx context.Context, req *jsonrpc2.Request) (result any, err error) {
		method, isCall := strings.Clone(req.Method()), req.IsCall()
		defer func() {
			if cause := recover(); cause != nil {
				err = jsonrpc2.Errorf(jsonrpc2.InternalError, "internal error: %v", cause)
			}
			if err != nil && !isCall {
				if !strings.HasPrefix(method, "$/") {
					s.log(ctx, fmt.Sprintf("ignored %s: %v", method, err))
				}
				err = nil
			}
		}()
		switch {
		case method == protocol.MethodExit:
		case s.shutDown:
			return nil, jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server has been shut down")
		case !s.initialized && method != protocol.MethodInitialize:
			return nil, jsonrpc2.NewError(jsonrpc2.ServerNotInitialized, "initialize must come first")
		}
		return handle(ctx, req)
	}
}

func (s *server) log(ctx context.Context, message string) {
	// A failure to write ends the connection, and with it the server.
	_ = s.client.LogMessage(ctx, &protocol.LogMessageParams{Type: protocol.MessageTypeWarning, Message: message})
}

func (s *server) Initialize(_ context.Context, params *protocol.InitializeParams) (*protocol.InitializeResult, error) {
	s.initialized = true
	yes := func(flag *bool) bool { return flag != nil && *flag }
	if workspace := params.Capabilities.Workspace; workspace != nil {
		s.can.watch = workspace.DidChangeWatchedFiles != nil && yes(workspace.DidChangeWatchedFiles.DynamicRegistration)
		if edit := workspace.WorkspaceEdit; edit != nil {
			s.can.versionedEdits = yes(edit.DocumentChanges)
			s.can.snippets = s.can.versionedEdits && yes(edit.SnippetEditSupport)
		}
	}
	return &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: "resilvet", Version: protocol.NewOptional(s.version)},
		Capabilities: protocol.ServerCapabilities{
			TextDocumentSync: &protocol.TextDocumentSyncOptions{
				OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindIncremental), Save: protocol.Boolean(true),
			},
			HoverProvider: protocol.Boolean(true),
			CodeActionProvider: &protocol.CodeActionOptions{
				CodeActionKinds: []protocol.CodeActionKind{protocol.CodeActionKindQuickFix, fixAllKind},
			},
			ExecuteCommandProvider: protocol.ExecuteCommandOptions{Commands: []string{runtimeCommand}},
			// Each file leads to its own module, so folders need no tracking.
			Workspace: &protocol.WorkspaceOptions{WorkspaceFolders: &protocol.WorkspaceFoldersServerCapabilities{
				Supported: new(true), ChangeNotifications: protocol.Boolean(true),
			}},
		},
	}, nil
}

func (s *server) Initialized(ctx context.Context, _ *protocol.InitializedParams) error {
	if !s.can.watch {
		return nil
	}
	options, err := protocol.Marshal(protocol.DidChangeWatchedFilesRegistrationOptions{
		Watchers: []protocol.FileSystemWatcher{{GlobPattern: protocol.Pattern("**/*.{go,mod,sum,work}")}},
	})
	if err != nil {
		return err
	}
	jsonrpc2.Async(ctx) // the reply could not otherwise be read
	return s.client.RegisterCapability(ctx, &protocol.RegistrationParams{Registrations: []protocol.Registration{
		{ID: "sources", Method: protocol.MethodWorkspaceDidChangeWatchedFiles, RegisterOptions: options},
	}})
}

func (s *server) Shutdown(context.Context) error {
	s.shutDown = true
	return nil
}

func (s *server) Exit(context.Context) error {
	if s.shutDown {
		s.exit(nil)
	} else {
		s.exit(ErrNoShutdown)
	}
	return nil
}

func (s *server) DidOpen(_ context.Context, params *protocol.DidOpenTextDocumentParams) error {
	item := params.TextDocument
	if path := goPath(item.URI); path != "" {
		s.update(path, &document{uri: item.URI, version: item.Version, text: []byte(item.Text)})
	}
	return nil
}

func (s *server) DidChange(_ context.Context, params *protocol.DidChangeTextDocumentParams) error {
	path := goPath(params.TextDocument.URI)
	if old := s.current().documents[path]; old != nil {
		s.update(path, old.changed(params.TextDocument.Version, params.ContentChanges))
	}
	return nil
}

func (s *server) DidClose(_ context.Context, params *protocol.DidCloseTextDocumentParams) error {
	s.update(goPath(params.TextDocument.URI), nil)
	return nil
}

func (s *server) DidSave(context.Context, *protocol.DidSaveTextDocumentParams) error {
	s.diskChanged()
	return nil
}

func (s *server) DidChangeWatchedFiles(context.Context, *protocol.DidChangeWatchedFilesParams) error {
	s.diskChanged()
	return nil
}

// goPath returns the path of a Go file, or "" for any other document.
func goPath(u uri.URI) string {
	if !u.IsFile() || !strings.HasSuffix(u.Path(), ".go") {
		return ""
	}
	return u.FsPath()
}

func (s *server) current() *snapshot {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.now
}

// update sets the text of an open file, or closes it if doc is nil.
func (s *server) update(path string, doc *document) {
	s.mu.Lock()
	defer s.mu.Unlock()
	documents := maps.Clone(s.now.documents)
	if documents[path] = doc; doc == nil {
		delete(documents, path)
	}
	s.advance(documents, path)
}

func (s *server) diskChanged() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.rescan = true
	s.advance(s.now.documents, s.now.latest)
}

// advance replaces the snapshot. The caller holds the lock.
func (s *server) advance(documents map[string]*document, latest string) {
	old := s.now
	s.now = newSnapshot(documents, latest)
	old.replace()
}

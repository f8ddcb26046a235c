package lsp

import (
	"context"
	"errors"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/driver/load"
	"github.com/resilvet/resilvet/internal/fix/apply"
)

// runtimeCommand adds resilvet's runtime to a module and then applies an edit.
// In that order, a failed download leaves the code as it was.
const runtimeCommand = "resilvet.fixWithRuntime"

type runtimeArgument struct {
	URI     uri.URI                 `json:"uri"`
	Version int32                   `json:"version"`
	Edit    *protocol.WorkspaceEdit `json:"edit"`
}

// afterRuntime makes an action's edit wait for the runtime to be added.
func (r *result) afterRuntime(action *protocol.CodeAction) error {
	argument, err := protocol.Marshal(runtimeArgument{r.uri, r.version, action.Edit})
	action.Title += " (adds " + driver.RuntimeModule + " to go.mod)"
	action.Edit, action.Command = nil, protocol.Command{Title: action.Title, Command: runtimeCommand, Arguments: []protocol.LSPAny{argument}}
	return err
}

var errChanged = errors.New("the file has changed; ask for the fix again")

func (s *server) ExecuteCommand(ctx context.Context, params *protocol.ExecuteCommandParams) (protocol.LSPAny, error) {
	var argument runtimeArgument
	if params.Command != runtimeCommand || len(params.Arguments) != 1 || protocol.Unmarshal(params.Arguments[0], &argument) != nil || argument.Edit == nil {
		return nil, jsonrpc2.ErrInvalidParams
	}
	path := goPath(argument.URI)
	doc := s.current().documents[path]
	if doc == nil || doc.version != argument.Version {
		return nil, errChanged
	}

	jsonrpc2.Async(ctx)
	var journal apply.Journal
	if err := journal.Close(journal.AddRuntime(ctx, load.ModuleOf(path), "")); err != nil {
		return nil, err
	}
	s.diskChanged()
	if s.current().documents[path] != doc {
		return nil, errChanged
	}
	_, err := s.client.ApplyEdit(ctx, &protocol.ApplyWorkspaceEditParams{Edit: *argument.Edit})
	return nil, err
}

package lsp

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.lsp.dev/protocol"

	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/testtree"
)

func TestRuntimeIsAddedBeforeTheEdit(t *testing.T) {
	t.Setenv("GOPROXY", "off")
	e := newEditor(t, shop)
	file := e.open("a.go")
	command := func() *protocol.ExecuteCommandParams {
		r := &result{document: e.docs[file]}
		action := &protocol.CodeAction{Edit: r.workspaceEdit(abilities{versionedEdits: true}, []protocol.TextEdit{{NewText: "// Fixed.\n"}})}
		require.NoError(t, r.afterRuntime(action))
		return &protocol.ExecuteCommandParams{Command: action.Command.Command, Arguments: action.Command.Arguments}
	}

	_, err := e.server.ExecuteCommand(t.Context(), command())
	assert.ErrorContains(t, err, "nothing was changed")

	testtree.Write(t, e.dir, testtree.Module+"\nreplace "+driver.RuntimeModule+" => ./runtime\n-- runtime/go.mod --\nmodule "+driver.RuntimeModule+"\n")
	stale := command()
	e.replace(file, "func", "\nfunc")
	_, err = e.server.ExecuteCommand(t.Context(), stale)
	assert.ErrorContains(t, err, "the file has changed")
	assert.Empty(t, e.applied)

	_, err = e.server.ExecuteCommand(t.Context(), command())
	require.NoError(t, err)
	assert.True(t, driver.RequiresRuntime(filepath.Join(e.dir, "go.mod"), nil))
	require.Len(t, e.applied, 1)
	e.apply(&e.applied[0])
	e.expect(file, "8:notimeout")
}

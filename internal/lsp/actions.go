package lsp

import (
	"bytes"
	"context"
	"go/scanner"
	"go/token"
	"path/filepath"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/fix/apply"
)

// fixAllKind is a kind of source.fixAll that can be asked for by itself.
const fixAllKind = protocol.CodeActionKindSourceFixAll + ".resilvet"

func (s *server) CodeAction(ctx context.Context, params *protocol.CodeActionParams) ([]protocol.CommandOrCodeAction, error) {
	can := s.can
	r := s.await(ctx, params.TextDocument.URI)
	if r == nil || len(r.findings) == 0 {
		return []protocol.CommandOrCodeAction{}, nil
	}
	return r.actions(can, params)
}

func (r *result) actions(can abilities, params *protocol.CodeActionParams) ([]protocol.CommandOrCodeAction, error) {
	actions := []protocol.CommandOrCodeAction{}
	wanted := func(kind protocol.CodeActionKind) bool {
		return len(params.Context.Only) == 0 || slices.ContainsFunc(params.Context.Only, func(only protocol.CodeActionKind) bool {
			return strings.HasPrefix(string(kind)+".", string(only)+".")
		})
	}
	hasRuntime := driver.RequiresRuntime(filepath.Join(r.module, "go.mod"), nil)

	var safe []*driver.Fix
	for _, finding := range r.findings {
		if fix := finding.Fix; fix != nil && !fix.Choice && (hasRuntime || !fix.NeedsRuntime) {
			safe = append(safe, fix)
		}
		// The cursor may be anywhere on the line.
		diagnostic := r.diagnostic(finding)
		if line := diagnostic.Range.Start.Line; !wanted(protocol.CodeActionKindQuickFix) || line < params.Range.Start.Line || line > params.Range.End.Line {
			continue
		}
		offer := func(title string) *protocol.CodeAction {
			action := &protocol.CodeAction{Title: title, Kind: new(protocol.CodeActionKindQuickFix), Diagnostics: []protocol.Diagnostic{diagnostic}}
			actions = append(actions, action)
			return action
		}
		for fix := finding.Fix; fix != nil; fix = fix.Alternative {
			action := offer(fix.Title)
			action.IsPreferred = new(fix == finding.Fix)
			action.Edit = r.workspaceEdit(can, r.textEdits(fix))
			if fix.NeedsRuntime && !hasRuntime {
				if err := r.afterRuntime(action); err != nil {
					return nil, err
				}
			}
		}
		// A faulty comment is mended, not suppressed by another.
		if finding.Rule != "directive" {
			offer("Ignore " + finding.Rule + " here, with a reason").Edit = r.ignoreEdit(can, finding)
		}
	}
	if len(safe) > 0 && wanted(fixAllKind) {
		actions = append(actions, &protocol.CodeAction{
			Title: "Apply resilvet's fixes that make no choice", Kind: new(fixAllKind), Edit: r.workspaceEdit(can, r.textEdits(safe...)),
		})
	}
	return actions, nil
}

func (r *result) textEdits(fixes ...*driver.Fix) []protocol.TextEdit {
	edits := apply.Merge(fixes)
	out := make([]protocol.TextEdit, len(edits))
	newlines := strings.NewReplacer("\r\n", r.lines.newline(), "\n", r.lines.newline())
	for i, edit := range edits {
		out[i] = protocol.TextEdit{Range: r.lines.span(edit.Start, edit.End), NewText: newlines.Replace(edit.Text)}
	}
	return out
}

// workspaceEdit names the version of the file where it can, so that the editor
// refuses the edits once the text has moved on.
func (r *result) workspaceEdit(can abilities, edits []protocol.TextEdit) *protocol.WorkspaceEdit {
	if !can.versionedEdits {
		return &protocol.WorkspaceEdit{Changes: map[uri.URI][]protocol.TextEdit{r.uri: edits}}
	}
	elements := make([]protocol.TextDocumentEditElement, len(edits))
	for i := range edits {
		elements[i] = &edits[i]
	}
	return r.versionedEdit(elements...)
}

func (r *result) versionedEdit(edits ...protocol.TextDocumentEditElement) *protocol.WorkspaceEdit {
	id := protocol.OptionalVersionedTextDocumentIdentifier{URI: r.uri, Version: new(r.version)}
	return &protocol.WorkspaceEdit{DocumentChanges: []protocol.DocumentChange{&protocol.TextDocumentEdit{TextDocument: id, Edits: edits}}}
}

// ignoreEdit puts a directive above a finding. It suppresses nothing until the
// user has typed its reason.
func (r *result) ignoreEdit(can abilities, f driver.Finding) *protocol.WorkspaceEdit {
	line := int(r.lines.position(lineOpener(r.text, f.Offset)).Line)
	content := r.lines.content(line)
	indent := string(content[:len(content)-len(bytes.TrimLeft(content, " \t"))])
	at := r.lines.span(r.lines.starts[line], r.lines.starts[line])
	comment := indent + "//resilvet:ignore " + f.Rule + " "
	if can.snippets {
		return r.versionedEdit(&protocol.SnippetTextEdit{
			Range: at, Snippet: protocol.StringValue{Kind: "snippet", Value: comment + "$0" + r.lines.newline()},
		})
	}
	return r.workspaceEdit(can, []protocol.TextEdit{{Range: at, NewText: comment + r.lines.newline()}})
}

// lineOpener returns the last token at or before offset that is the first on its
// line. A line that starts inside a raw string or a comment has no such token,
// and nothing can be inserted above it.
func lineOpener(text []byte, offset int) int {
	file := token.NewFileSet().AddFile("", -1, len(text))
	var s scanner.Scanner
	s.Init(file, text, nil, scanner.ScanComments)
	opener, lastLine := 0, 0
	for {
		pos, tok, literal := s.Scan()
		if tok == token.EOF || file.Offset(pos) > offset {
			return opener
		}
		if tok == token.SEMICOLON {
			continue
		}
		line := file.PositionFor(pos, false).Line
		if line > lastLine {
			opener = file.Offset(pos)
		}
		lastLine = line + strings.Count(literal, "\n")
	}
}

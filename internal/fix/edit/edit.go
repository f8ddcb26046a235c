// Package edit builds the text edits of a fix. It sees to what every fix needs:
// imports, names that clash with nothing, indentation, line ends and comments.
package edit

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
)

// An Editor gathers the edits of one fix. A step that cannot be done right
// withholds the whole fix, so callers need not check each one.
type Editor struct {
	*File
	edits, imports []analysis.TextEdit
	// named holds what the new text refers to.
	named    map[types.Object]bool
	declared []declaration
	withheld bool
	// NeedsRuntime says that the new text uses resilvet's runtime.
	NeedsRuntime bool
}

// Withhold gives the fix up.
func (e *Editor) Withhold() { e.withheld = true }

// Text returns the source of a node, for use in new text.
func (e *Editor) Text(n ast.Node) string { return e.TextOf(n, n.Pos(), n.End()) }

// TextOf returns a part of the source in or around a node, for use in new text.
func (e *Editor) TextOf(n ast.Node, pos, end token.Pos) string {
	if !e.Holds(n) {
		e.Withhold()
		return ""
	}
	for m := range ast.Preorder(n) {
		if m.Pos() < pos || m.End() > end {
			continue
		}
		switch m := m.(type) {
		case *ast.Ident:
			e.named[e.Info.Uses[m]] = true
		case *ast.BasicLit:
			if strings.Contains(m.Value, "\n") { // indenting would change it
				e.Withhold()
			}
		}
	}
	text := strings.ReplaceAll(string(e.between(pos, end)), "\r\n", "\n")
	return strings.ReplaceAll(text, "\n"+e.indent(pos), "\n")
}

// Splice replaces a range. Later lines of the text are indented like the line of pos.
func (e *Editor) Splice(pos, end token.Pos, text string) {
	if pos < e.Syntax.FileStart || end > e.Syntax.FileEnd {
		e.Withhold()
		return
	}
	lines := strings.Split(text, "\n")
	for i := 1; i < len(lines); i++ {
		if lines[i] != "" || i == len(lines)-1 {
			lines[i] = e.indent(pos) + lines[i]
		}
	}
	e.edits = append(e.edits, e.edit(pos, end, strings.Join(lines, "\n")))
}

// Insert adds text at a position.
func (e *Editor) Insert(pos token.Pos, text string) { e.Splice(pos, pos, text) }

// Replace puts text in the place of a node.
func (e *Editor) Replace(n ast.Node, text string) { e.Splice(n.Pos(), n.End(), text) }

// Wrap puts text on both sides of a node.
func (e *Editor) Wrap(n ast.Node, before, after string) {
	e.Insert(n.Pos(), before)
	e.Insert(n.End(), after)
}

// Before adds lines above a statement or declaration, and above its comment.
func (e *Editor) Before(n ast.Node, format string, args ...any) {
	if n == nil || !e.Holds(n) {
		e.Withhold()
		return
	}
	pos, _ := e.extent(n)
	e.Insert(pos, fmt.Sprintf(format, args...)+"\n")
}

// After adds lines below a statement.
func (e *Editor) After(stmt ast.Stmt, format string, args ...any) {
	_, end := e.extent(stmt)
	text := strings.ReplaceAll("\n"+fmt.Sprintf(format, args...), "\n", "\n"+e.indent(stmt.Pos()))
	e.edits = append(e.edits, e.edit(end, end, text))
}

// Cut removes a statement, and returns it with its comments.
func (e *Editor) Cut(stmt ast.Stmt) string {
	pos, end := e.extent(stmt)
	text := e.TextOf(stmt, pos, end)
	pos, end = e.wholeLines(pos, end)
	e.Splice(pos, end, "")
	return text
}

// Append adds an argument to a call, or an element to a composite literal.
func (e *Editor) Append(list ast.Expr, text string) {
	var elements []ast.Expr
	var closing token.Pos
	switch list := list.(type) {
	case *ast.CallExpr:
		elements, closing = list.Args, list.Rparen
		e.withheld = e.withheld || list.Ellipsis.IsValid()
	case *ast.CompositeLit:
		elements, closing = list.Elts, list.Rbrace
	}
	switch {
	case !e.Holds(list):
		e.Withhold()
	case e.startsLine(closing):
		e.Insert(closing, "\t"+strings.ReplaceAll(text, "\n", "\n\t")+",\n")
	case len(elements) > 0:
		e.Insert(elements[len(elements)-1].End(), ", "+text)
	default:
		e.Insert(closing, text)
	}
}

// Edits returns the edits, or nil if the fix is withheld.
func (e *Editor) Edits() []analysis.TextEdit {
	if e.withheld || len(e.edits) == 0 || e.losesComment() {
		return nil
	}
	edits := slices.Concat(e.imports, e.edits)
	for _, obj := range e.orphans(nil) {
		name, ok := obj.(*types.PkgName)
		if !ok {
			return nil // "declared and not used"
		}
		edits = append(edits, e.dropImport(name))
	}
	return edits
}

func (e *Editor) losesComment() bool {
	for _, removal := range e.edits {
		for _, c := range starting(e.comments, removal.Pos, removal.End) {
			first, _, _ := strings.Cut(c.Text, "\n")
			if !slices.ContainsFunc(e.edits, func(edit analysis.TextEdit) bool { return bytes.Contains(edit.NewText, []byte(first)) }) {
				return true
			}
		}
	}
	return false
}

func (e *Editor) removes(pos token.Pos) bool {
	return slices.ContainsFunc(e.edits, func(edit analysis.TextEdit) bool { return edit.Pos <= pos && pos < edit.End })
}

// A Span is a part of the source.
type Span struct{ Pos, End token.Pos }

// Elements returns the spans of the elements of a list. Where each has its
// lines to itself, they take in the comma and the comments.
func (f *File) Elements(list []ast.Expr) []Span {
	var bare, whole []Span
	for _, x := range list {
		bare = append(bare, Span{x.Pos(), x.End()})
		pos, _ := f.extent(x)
		rest := bytes.TrimRight(f.between(x.End(), f.nextLine(x.End())), "\r\n")
		if after, ok := bytes.CutPrefix(rest, []byte(",")); ok && f.startsLine(pos) && (len(after) == 0 || bytes.HasPrefix(bytes.TrimSpace(after), []byte("//"))) {
			whole = append(whole, Span{pos, x.End() + token.Pos(len(rest))})
		}
	}
	if len(whole) == len(list) {
		return whole
	}
	return bare
}

// Permute puts spans[order[i]] in the place of spans[i]. All lie in root.
func (e *Editor) Permute(root ast.Node, spans []Span, order []int) {
	for i, from := range order {
		if from != i {
			e.Splice(spans[i].Pos, spans[i].End, e.TextOf(root, spans[from].Pos, spans[from].End))
		}
	}
}

// Comment returns the lines of the comment above a statement, for new text that takes its place.
func (e *Editor) Comment(stmt ast.Stmt) string {
	pos, _ := e.extent(stmt)
	return e.TextOf(stmt, pos, stmt.Pos())
}

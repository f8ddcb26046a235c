package edit

import (
	"bytes"
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"
)

// A Ledger keeps the fixes of a package apart, so that any selection of them can
// be applied together. golangci-lint drops all fixes of a file, and their
// findings, if two edits overlap. The zero value is ready.
type Ledger struct {
	files map[*ast.File]*File
}

// Open starts a fix in a file. It returns nil for a file that must not be edited.
func (l *Ledger) Open(pass *analysis.Pass, syntax *ast.File) *Editor {
	if l.files == nil {
		l.files = map[*ast.File]*File{}
	}
	f, ok := l.files[syntax]
	if !ok {
		f = newFile(pass, syntax, l)
		l.files[syntax] = f
	}
	if f == nil {
		return nil
	}
	return &Editor{File: f, named: map[types.Object]bool{}}
}

// Commit is [Editor.Edits] for a fix that may be applied with those before it.
// One that clashes with them is withheld: it comes up again once they are applied.
func (e *Editor) Commit() []analysis.TextEdit {
	edits := e.Edits()
	if edits == nil || slices.ContainsFunc(e.fixes, func(other *Editor) bool { return slices.EqualFunc(e.edits, other.edits, same) }) {
		return edits
	}
	for _, other := range e.fixes {
		if e.overlaps(other) || e.drops(other) || other.drops(e) {
			return nil
		}
	}
	// Together, fixes may remove the last use of something that each leaves in use.
	alone := e.orphans(e)
	for _, obj := range e.orphans(append(slices.Clip(e.fixes), e)...) {
		if !slices.Contains(alone, obj) && e.takesUseOf(obj) {
			return nil
		}
	}
	e.fixes = append(e.fixes, e)
	return edits
}

func same(a, b analysis.TextEdit) bool {
	return a.Pos == b.Pos && a.End == b.End && bytes.Equal(a.NewText, b.NewText)
}

func (e *Editor) overlaps(other *Editor) bool {
	isLines := func(edit analysis.TextEdit) bool { return bytes.ContainsRune(edit.NewText, '\n') }
	for _, a := range e.edits {
		for _, b := range other.edits {
			// Whole lines can share a place in either order. Equal ones would be merged.
			if a.Pos < b.End && b.Pos < a.End || a.Pos == b.Pos && a.End == b.End && (same(a, b) || !isLines(a) || !isLines(b)) {
				return true
			}
		}
	}
	return false
}

// drops reports whether e removes an import that other needs, or one beside which it adds its own.
func (e *Editor) drops(other *Editor) bool {
	return slices.ContainsFunc(e.orphans(e), func(obj types.Object) bool { return other.named[obj] || len(other.imports) > 0 })
}

func (e *Editor) takesUseOf(obj types.Object) bool {
	return !e.named[obj] && slices.ContainsFunc(e.Uses(obj), func(id *ast.Ident) bool { return e.removes(id.Pos()) })
}

// orphans returns the imports and local variables that the fixes leave unused.
func (f *File) orphans(fixes ...*Editor) []types.Object {
	var unused []types.Object
	for _, obj := range f.needUse {
		if _, ok := obj.(*types.Var); ok && slices.ContainsFunc(fixes, func(e *Editor) bool { return e.removes(obj.Pos()) }) {
			continue
		}
		if !slices.ContainsFunc(f.uses[obj], func(id *ast.Ident) bool {
			return !slices.ContainsFunc(fixes, func(e *Editor) bool { return e.removes(id.Pos()) && !e.named[obj] })
		}) {
			unused = append(unused, obj)
		}
	}
	return unused
}

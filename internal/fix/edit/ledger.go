package edit

import (
	"bytes"
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"iter"
	"maps"
	"slices"

	"golang.org/x/tools/go/analysis"
)

// A Ledger keeps the fixes of a package apart, so that any selection of them can
// be applied together. golangci-lint drops all fixes of a file, and their
// findings, if two edits overlap. The zero value is ready.
type Ledger struct {
	files map[*ast.File]*File
	// declared holds the names that its fixes bring in.
	declared map[declaration]bool
	// assigned is filled on first use by [Ledger.Assigned].
	assigned map[string][]*ast.SelectorExpr
}

// Open starts a fix in a file. It returns nil for a file that must not be edited.
func (l *Ledger) Open(pass *analysis.Pass, syntax *ast.File) *Editor {
	if l.files == nil {
		l.files, l.declared = map[*ast.File]*File{}, map[declaration]bool{}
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

// Assigned returns each x.name that the package assigns to, or to a part of.
func (l *Ledger) Assigned(pass *analysis.Pass, name string) []*ast.SelectorExpr {
	if l.assigned == nil {
		l.assigned = map[string][]*ast.SelectorExpr{}
		for _, file := range pass.Files {
			for n := range ast.Preorder(file) {
				if stmt, ok := n.(*ast.AssignStmt); ok {
					for _, target := range stmt.Lhs {
						l.noteAssigned(target)
					}
				}
			}
		}
	}
	return l.assigned[name]
}

func (l *Ledger) noteAssigned(target ast.Expr) {
	for n := range ast.Preorder(target) {
		if sel, ok := n.(*ast.SelectorExpr); ok {
			l.assigned[sel.Sel.Name] = append(l.assigned[sel.Sel.Name], sel)
		}
	}
}

// Commit is [Editor.Edits] for a fix that may be applied with those before it.
// One that clashes with them is withheld: it comes up again once they are applied.
func (e *Editor) Commit() []analysis.TextEdit {
	edits := e.Edits()
	if edits == nil {
		return nil
	}
	var near []*Editor
	for line := range e.editedLines() {
		near = append(near, e.fixes.byLine[line]...)
	}
	if slices.ContainsFunc(near, func(other *Editor) bool { return slices.EqualFunc(e.edits, other.edits, same) }) {
		return edits
	}
	// Together, fixes may remove the last use of something that each leaves in use.
	alone := e.orphans(nil)
	isNew := func(obj types.Object) bool { return !slices.Contains(alone, obj) }
	if slices.ContainsFunc(near, e.overlaps) || slices.ContainsFunc(e.orphans(e.fixes.byLine), isNew) ||
		drops(alone, e.fixes.named, e.fixes.addImports) || drops(e.fixes.dropped, e.named, len(e.imports) > 0) {
		return nil
	}
	for line := range e.editedLines() {
		e.fixes.byLine[line] = append(e.fixes.byLine[line], e)
	}
	for _, d := range e.declared {
		e.ledger.declared[d] = true
	}
	maps.Copy(e.fixes.named, e.named)
	e.fixes.dropped, e.fixes.addImports = append(e.fixes.dropped, alone...), e.fixes.addImports || len(e.imports) > 0
	return edits
}

// committed sums up the fixes of a file, so that a new one need not be compared
// with each of them.
type committed struct {
	byLine map[int][]*Editor
	// named holds what they refer to, and dropped the imports that they remove.
	named      map[types.Object]bool
	dropped    []types.Object
	addImports bool
}

func (e *Editor) editedLines() iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, edit := range e.edits {
			for line := e.line(edit.Pos); line <= e.line(edit.End); line++ {
				if !yield(line) {
					return
				}
			}
		}
	}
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

// drops reports whether one fix removes an import that another names, or one
// beside which the other adds its own.
func drops(removed []types.Object, named map[types.Object]bool, addsImports bool) bool {
	return slices.ContainsFunc(removed, func(obj types.Object) bool { return named[obj] || addsImports })
}

// orphans returns the imports and local variables of which a fix removes a use,
// and which it leaves unused when applied with the others, given by line.
func (e *Editor) orphans(others map[int][]*Editor) []types.Object {
	anyFix := func(pos token.Pos, test func(*Editor) bool) bool {
		removes := func(fix *Editor) bool { return fix.removes(pos) && test(fix) }
		return removes(e) || slices.ContainsFunc(others[e.line(pos)], removes)
	}
	var unused []types.Object
	for _, edit := range e.edits {
		for _, id := range starting(e.needed, edit.Pos, edit.End) {
			obj := e.Info.Uses[id]
			if _, ok := obj.(*types.Var); ok && anyFix(obj.Pos(), func(*Editor) bool { return true }) || slices.Contains(unused, obj) {
				continue
			}
			stays := func(use *ast.Ident) bool {
				return !anyFix(use.Pos(), func(fix *Editor) bool { return !fix.named[obj] })
			}
			if !slices.ContainsFunc(e.uses[obj], stays) {
				unused = append(unused, obj)
			}
		}
	}
	return unused
}

// starting returns those of some sorted nodes that start from pos up to end.
func starting[N ast.Node](nodes []N, pos, end token.Pos) []N {
	index := func(pos token.Pos) int {
		i, _ := slices.BinarySearchFunc(nodes, pos, func(n N, pos token.Pos) int { return cmp.Compare(n.Pos(), pos) })
		return i
	}
	return nodes[index(pos):index(max(pos, end))]
}

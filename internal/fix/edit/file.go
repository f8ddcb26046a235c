package edit

import (
	"bytes"
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
	"iter"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
)

// A File is a source file, indexed for the fixes in it.
type File struct {
	Syntax *ast.File
	Info   *types.Info
	Pkg    *types.Package

	ledger  *Ledger
	lines   *token.File
	source  []byte
	parents map[ast.Node]ast.Node
	uses    map[types.Object][]*ast.Ident
	// needed lists the uses of imports and local variables, which must stay in use.
	needed   []*ast.Ident
	comments []*ast.Comment
	fixes    committed
}

func newFile(pass *analysis.Pass, syntax *ast.File, ledger *Ledger) *File {
	if syntax == nil || ast.IsGenerated(syntax) {
		return nil
	}
	lines := pass.Fset.File(syntax.Package)
	source, err := pass.ReadFile(lines.Name())
	if err != nil || len(source) != lines.Size() {
		return nil
	}
	f := &File{
		Syntax: syntax, Info: pass.TypesInfo, Pkg: pass.Pkg, ledger: ledger, lines: lines, source: source,
		parents: map[ast.Node]ast.Node{}, uses: map[types.Object][]*ast.Ident{},
		fixes: committed{byLine: map[int][]*Editor{}, named: map[types.Object]bool{}},
	}
	for _, group := range syntax.Comments {
		f.comments = append(f.comments, group.List...)
	}
	ast.PreorderStack(syntax, nil, func(n ast.Node, stack []ast.Node) bool {
		if len(stack) > 0 {
			f.parents[n] = stack[len(stack)-1]
		}
		if id, ok := n.(*ast.Ident); ok && f.Info.Uses[id] != nil {
			obj := f.Info.Uses[id]
			_, isImport := obj.(*types.PkgName)
			if v, ok := obj.(*types.Var); isImport || ok && v.Kind() == types.LocalVar {
				f.needed = append(f.needed, id)
			}
			f.uses[obj] = append(f.uses[obj], id)
		}
		return true
	})
	return f
}

// Holds reports whether a node is in the file.
func (f *File) Holds(n ast.Node) bool { return f.parents[n] != nil }

// Parent returns the node that holds n, or nil.
func (f *File) Parent(n ast.Node) ast.Node { return f.parents[n] }

// Outwards yields a node and all that hold it, from the inside out.
func (f *File) Outwards(n ast.Node) iter.Seq[ast.Node] {
	return func(yield func(ast.Node) bool) {
		for m := n; f.Holds(m); m = f.parents[m] {
			if !yield(m) {
				return
			}
		}
	}
}

// Decl returns the top-level declaration that holds a node, or nil.
func (f *File) Decl(n ast.Node) (decl ast.Node) {
	for outer := range f.Outwards(n) {
		decl = outer
	}
	return decl
}

// Uses returns the uses of an object in the file.
func (f *File) Uses(obj types.Object) []*ast.Ident { return f.uses[obj] }

// AtLeast reports whether the module's Go version is at least the given one, such as "go1.24".
func (f *File) AtLeast(v string) bool { return version.Compare(f.Pkg.GoVersion(), v) >= 0 }

func (f *File) between(pos, end token.Pos) []byte {
	return f.source[f.lines.Offset(pos):f.lines.Offset(end)]
}

func (f *File) line(pos token.Pos) int { return f.lines.PositionFor(pos, false).Line }

func (f *File) lineStart(pos token.Pos) token.Pos { return f.lines.LineStart(f.line(pos)) }

// nextLine returns the start of the line below pos.
func (f *File) nextLine(pos token.Pos) token.Pos {
	if f.line(pos) == f.lines.LineCount() {
		return f.Syntax.FileEnd
	}
	return f.lines.LineStart(f.line(pos) + 1)
}

func (f *File) indent(pos token.Pos) string {
	text := f.between(f.lineStart(pos), pos)
	return string(text[:len(text)-len(bytes.TrimLeft(text, " \t"))])
}

func (f *File) isBlank(pos, end token.Pos) bool {
	return len(bytes.TrimSpace(f.between(pos, end))) == 0
}

func (f *File) startsLine(pos token.Pos) bool { return f.isBlank(f.lineStart(pos), pos) }

// extent returns the range of a node, with the comments above it and after it.
func (f *File) extent(n ast.Node) (pos, end token.Pos) {
	pos, end = n.Pos(), n.End()
	// Only the last comment before the node and the first after it can belong to it.
	before, after := starting(f.Syntax.Comments, 0, pos), starting(f.Syntax.Comments, end, f.Syntax.FileEnd)
	for _, c := range slices.Concat(before[max(len(before)-1, 0):], after[:min(len(after), 1)]) {
		switch {
		case f.line(c.End()) == f.line(n.Pos())-1 && f.startsLine(c.Pos()) && f.isBlank(c.End(), n.Pos()):
			pos = c.Pos()
		case c.Pos() >= n.End() && f.line(c.Pos()) == f.line(n.End()) && f.isBlank(n.End(), c.Pos()):
			end = c.End()
		}
	}
	return pos, end
}

// wholeLines widens a range that has its lines to itself.
func (f *File) wholeLines(pos, end token.Pos) (token.Pos, token.Pos) {
	if f.startsLine(pos) && f.isBlank(end, f.nextLine(end)) {
		return f.lineStart(pos), f.nextLine(end)
	}
	return pos, end
}

// edit returns an edit with the file's own line ends.
func (f *File) edit(pos, end token.Pos, text string) analysis.TextEdit {
	if first, _, _ := bytes.Cut(f.source, []byte("\n")); bytes.HasSuffix(first, []byte("\r")) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return analysis.TextEdit{Pos: pos, End: end, NewText: []byte(text)}
}

package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/resilvet/resilvet/internal/catalog"
)

// RuntimeModule is the path of the module that some fixes import.
const RuntimeModule = "github.com/resilvet/resilvet/runtime"

// runtimeGo is the runtime's Go version. Requiring it would raise that of an
// older module, and so change what its loops mean.
const runtimeGo = "go1.23"

// Import returns the name by which a package is known at a position, and imports it if need be.
func (e *Editor) Import(pos token.Pos, pkg string) string {
	name := path.Base(pkg)
	if i := slices.IndexFunc(e.Pkg.Imports(), func(p *types.Package) bool { return p.Path() == pkg }); i >= 0 {
		name = e.Pkg.Imports()[i].Name()
	}
	if strings.HasPrefix(pkg, RuntimeModule+"/") {
		e.NeedsRuntime = true
		e.withheld = e.withheld || !e.AtLeast(runtimeGo)
	}
	return e.importAs(pos, pkg, name)
}

func (e *Editor) importAs(pos token.Pos, pkg, name string) string {
	for _, spec := range e.Syntax.Imports {
		if obj := e.Info.PkgNameOf(spec); obj != nil && obj.Imported().Path() == pkg && e.Visible(obj, pos) {
			e.named[obj] = true
			return obj.Name()
		}
	}
	alias, spec := name, strconv.Quote(pkg)
	for i := 1; e.Lookup(alias, pos) != nil; i++ {
		if alias = name + "pkg"; i > 1 {
			alias += strconv.Itoa(i)
		}
	}
	if alias != path.Base(pkg) {
		spec = alias + " " + spec
	}
	for _, edit := range e.addImport(pkg, spec) {
		if !slices.ContainsFunc(e.imports, func(other analysis.TextEdit) bool { return same(edit, other) }) {
			e.imports = append(e.imports, edit)
		}
	}
	return alias
}

// addImport returns edits that are the same in every fix that wants the import,
// since drivers merge equal edits, and that are right in any order.
func (e *Editor) addImport(pkg, spec string) []analysis.TextEdit {
	var decl *ast.GenDecl
	for _, d := range e.Syntax.Decls {
		if d, ok := d.(*ast.GenDecl); ok && d.Tok == token.IMPORT && len(d.Specs) > 0 && pathOf(d.Specs[0]) != "C" && decl == nil {
			decl = d
		}
	}
	insert := func(pos token.Pos, text string) analysis.TextEdit { return e.edit(pos, pos, text) }
	if decl == nil {
		return []analysis.TextEdit{insert(e.nextLine(e.Syntax.Name.End()), "\nimport "+spec+"\n")}
	}
	last := decl.Specs[len(decl.Specs)-1]
	_, end := e.extent(last)
	below := e.nextLine(end)
	var edits []analysis.TextEdit
	switch {
	case !e.isBlank(end, below) || below == e.Syntax.FileEnd: // import ("a"; "b")
		return []analysis.TextEdit{insert(decl.Pos(), "import "+spec+"\n")}
	case !decl.Lparen.IsValid():
		// Replacements, so that they sort around all insertions.
		edits = append(edits, e.edit(decl.Pos(), last.Pos(), "import (\n\t"), e.edit(end, below, "\n)\n"))
	}

	var kin ast.Spec
	for _, other := range decl.Specs {
		if catalog.IsStandard(pathOf(other)) == catalog.IsStandard(pkg) {
			if kin = other; pathOf(other) > pkg {
				pos, _ := e.extent(other)
				return append(edits, insert(pos, spec+"\n\t"))
			}
		}
	}
	switch {
	case kin != nil:
		_, end = e.extent(kin)
	case catalog.IsStandard(pkg) && decl.Lparen.IsValid():
		first, _ := e.extent(decl.Specs[0])
		return append(edits, insert(decl.Lparen+1, "\n\t"+spec), insert(e.lineStart(first), "\n"))
	case decl.Lparen.IsValid():
		// A new group. Its blank line takes the place of the line end, to sort after insertions there.
		return append(edits, e.edit(end, below, "\n\n"), insert(below, "\t"+spec+"\n"))
	}
	return append(edits, insert(end, "\n\t"+spec))
}

func pathOf(spec ast.Spec) string {
	return strings.Trim(spec.(*ast.ImportSpec).Path.Value, "\"`")
}

func (e *Editor) dropImport(name *types.PkgName) analysis.TextEdit {
	i := slices.IndexFunc(e.Syntax.Imports, func(spec *ast.ImportSpec) bool { return e.Info.PkgNameOf(spec) == name })
	var n ast.Node = e.Syntax.Imports[i]
	if decl := e.Parent(n).(*ast.GenDecl); !decl.Lparen.IsValid() {
		n = decl
	}
	pos, end := e.wholeLines(n.Pos(), n.End())
	return e.edit(pos, end, "")
}

// Package summary reduces a package to what its importers need to know of it:
// the sketches of the functions that they can reach, and who sets which field.
//
// A package has one fact, which repeats whatever it needs of its own imports.
// Drivers differ in which indirect facts they show, so only direct ones are read.
package summary

import (
	"bytes"
	"go/ast"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/sketch"
)

// Fact is the one fact of a package. It is self-contained, sorted and free of positions.
type Fact struct{ table sketch.Table }

// AFact marks Fact as an analysis fact.
func (*Fact) AFact() {}

func (*Fact) String() string { return "summary" }

// FactOf returns the fact that has the given records, or nil if there are none.
func FactOf(table sketch.Table) *Fact {
	if len(table) == 0 {
		return nil
	}
	return &Fact{table}
}

// Table returns the records of a fact, which may be nil.
func (f *Fact) Table() sketch.Table {
	if f == nil {
		return nil
	}
	return f.table
}

// MarshalBinary encodes the fact. Equal facts give equal bytes.
func (f *Fact) MarshalBinary() ([]byte, error) { return f.table.Encode(), nil }

// UnmarshalBinary decodes what MarshalBinary wrote.
func (f *Fact) UnmarshalBinary(data []byte) (err error) {
	f.table, err = sketch.Decode(bytes.Clone(data))
	return err
}

// Analyzer exports the Fact of each package that is [Wanted]. Its result is
// the package's *[Program].
var Analyzer = &analysis.Analyzer{
	Name:       "resilvetsummary",
	Doc:        "summarise the functions that importers can reach",
	FactTypes:  []analysis.Fact{new(Fact)},
	ResultType: reflect.TypeFor[*Program](),
	Run:        run,
}

func run(pass *analysis.Pass) (any, error) {
	var imports []*Fact
	for _, pkg := range directImports(pass) {
		if fact := new(Fact); pass.ImportPackageFact(pkg, fact) {
			imports = append(imports, fact)
		}
	}
	if !Wanted(pass.Pkg.Path(), pass.Module) {
		return &Program{imports: imports}, nil
	}
	files := slices.DeleteFunc(slices.Clone(pass.Files), func(file *ast.File) bool { return IsTest(pass, file) })
	prog := build(pass, files, Bodies(files, pass.Module, imports), imports)
	prog.whole = !isDependency(pass.Module)
	if prog.exported = prog.export(pass.Pkg); len(prog.exported) > 0 {
		pass.ExportPackageFact(&Fact{prog.exported})
	}
	return prog, nil
}

// Wanted reports whether a package is summarised at all. One that is not has
// no fact, and a driver needs nothing but its declarations.
func Wanted(path string, module *analysis.Module) bool {
	if module != nil && (module.Path == "std" || module.Path == "cmd") {
		return false
	}
	// The catalog speaks for a library to its users, and not to its authors.
	return !catalog.Covers(path) || module != nil && module.Path != "" && !isDependency(module) && !catalog.IsStandard(path)
}

// IsInOtherModule reports whether a package is known to lie outside the module that is being analysed.
func (p *Program) IsInOtherModule(pkg string) bool {
	return p.module != nil && p.module.Path != "" && !strings.HasPrefix(pkg+"/", p.module.Path+"/")
}

// isDependency reports whether a module is used at a released version.
func isDependency(module *analysis.Module) bool { return module != nil && module.Version != "" }

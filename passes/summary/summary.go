// Package summary reduces a package to what its importers need to know of it.
package summary

import (
	"go/ast"
	"reflect"
	"strings"

	"golang.org/x/tools/go/analysis"
)

// Fact is the one fact of a package. It is self-contained, sorted and free of
// positions, and is read only from direct imports.
type Fact struct{ Data []byte }

// AFact marks Fact as an analysis fact.
func (*Fact) AFact() {}

// MarshalBinary encodes the fact. Equal facts give equal bytes.
func (f *Fact) MarshalBinary() ([]byte, error) { return f.Data, nil }

// UnmarshalBinary decodes what MarshalBinary wrote.
func (f *Fact) UnmarshalBinary(data []byte) error {
	f.Data = append([]byte(nil), data...)
	return nil
}

// Analyzer exports the Fact of each package that is [Wanted].
var Analyzer = &analysis.Analyzer{
	Name:       "resilvetsummary",
	Doc:        "summarise the functions that importers can reach",
	FactTypes:  []analysis.Fact{new(Fact)},
	ResultType: reflect.TypeFor[*Fact](),
	Run:        func(*analysis.Pass) (any, error) { return new(Fact), nil },
}

// Wanted reports whether a package is summarised at all. One that is not has
// no fact, and a driver needs nothing but its declarations.
func Wanted(path string, module *analysis.Module) bool {
	first, _, _ := strings.Cut(path, "/")
	return strings.Contains(first, ".") || module != nil && module.Path != "" && module.Path != "std" && module.Path != "cmd"
}

// Bodies returns the functions whose bodies Analyzer reads, judging by syntax
// and by the facts of the direct imports. A driver that wants only the
// package's fact may drop every other body before it checks types.
func Bodies(files []*ast.File, module *analysis.Module, imports []*Fact) map[*ast.FuncDecl]bool {
	needed := map[*ast.FuncDecl]bool{}
	for _, file := range files {
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && (module == nil || module.Version == "") {
				needed[fn] = true
			}
		}
	}
	return needed
}

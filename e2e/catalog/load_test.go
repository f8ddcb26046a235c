package catalog_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/packages"

	"github.com/resilvet/resilvet/e2e/internal/harness"
)

// realPackages returns all that the fixtures of libraries and the package deps import, in both modules.
func realPackages(t *testing.T) []*types.Package {
	t.Helper()
	all, err := load()
	require.NoError(t, err)
	return all
}

// load checks types from source and without bodies, so nothing is compiled.
var load = sync.OnceValues(func() ([]*types.Package, error) {
	var all []*types.Package
	for _, module := range []string{"testdata/src", "e2e/catalog/testdata"} {
		roots, err := packages.Load(&packages.Config{
			Mode:      packages.NeedName | packages.NeedTypes | packages.NeedImports | packages.NeedDeps,
			Dir:       harness.Root(module),
			Env:       append(os.Environ(), "CGO_ENABLED=0"),
			ParseFile: parseDeclarations,
		}, "./deps", "./libraries/...")
		if err != nil {
			return nil, err
		}
		for pkg := range packages.Postorder(roots) {
			for _, err := range pkg.Errors {
				if err.Kind != packages.TypeError { // which the missing bodies cause
					return nil, err
				}
			}
			all = append(all, pkg.Types)
		}
	}
	return all, nil
})

func parseDeclarations(fset *token.FileSet, name string, source []byte) (*ast.File, error) {
	file, err := parser.ParseFile(fset, name, source, parser.SkipObjectResolution)
	for _, decl := range file.Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok {
			fn.Body = nil
		}
	}
	return file, err
}

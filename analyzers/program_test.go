package analyzers

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/types"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/config"
)

// A program maps import paths to packages. It starts with all that the
// fixtures have loaded, so code that a test makes up needs no load of its own.
type program map[string]*packages.Package

func fixtureProgram(t *testing.T) program {
	t.Helper()
	require.NotEmpty(t, fixtures().results, fixtures().errors)
	var roots []*packages.Package
	for _, result := range fixtures().results {
		roots = append(roots, result.Action.Package)
	}
	p := program{}
	for pkg := range packages.Postorder(roots) {
		p[pkg.ID] = pkg
	}
	return p
}

// Import implements [types.Importer].
func (p program) Import(path string) (*types.Package, error) {
	if p[path] == nil {
		return nil, fmt.Errorf("no fixture imports %s", path)
	}
	return p[path].Types, nil
}

// add compiles files, given by name, into the package of the given path.
func (p program) add(t *testing.T, path string, files map[string]string) *packages.Package {
	t.Helper()
	like := fixtures().results[0].Action.Package
	pkg := &packages.Package{
		ID: path, PkgPath: path, Fset: like.Fset, Module: like.Module, TypesSizes: like.TypesSizes,
		Imports: map[string]*packages.Package{},
		TypesInfo: &types.Info{
			Types:        map[ast.Expr]types.TypeAndValue{},
			Instances:    map[*ast.Ident]types.Instance{},
			Defs:         map[*ast.Ident]types.Object{},
			Uses:         map[*ast.Ident]types.Object{},
			Implicits:    map[ast.Node]types.Object{},
			Selections:   map[*ast.SelectorExpr]*types.Selection{},
			Scopes:       map[ast.Node]*types.Scope{},
			FileVersions: map[*ast.File]string{},
		},
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, err := parser.ParseFile(pkg.Fset, name, files[name], parser.ParseComments)
		require.NoError(t, err, files[name])
		pkg.Syntax, pkg.CompiledGoFiles = append(pkg.Syntax, file), append(pkg.CompiledGoFiles, name)
	}
	conf := types.Config{Importer: p, Sizes: pkg.TypesSizes, GoVersion: "go" + pkg.Module.GoVersion}
	var err error
	pkg.Types, err = conf.Check(path, pkg.Fset, pkg.Syntax, pkg.TypesInfo)
	require.NoError(t, err, files)
	pkg.Name = pkg.Types.Name()
	for _, imported := range pkg.Types.Imports() {
		pkg.Imports[imported.Path()] = p[imported.Path()]
	}
	p[path] = pkg
	return pkg
}

// A verdict is a finding's rule and line.
type verdict struct {
	rule string
	line int
}

// judge returns the findings in each package that no comment suppresses.
func judge(t *testing.T, rules []*rule.Rule, pkgs ...*packages.Package) map[*packages.Package][]verdict {
	t.Helper()
	graph, err := checker.Analyze([]*analysis.Analyzer{NewCheck(new(config.Config), rules)}, pkgs, nil)
	require.NoError(t, err)
	verdicts := map[*packages.Package][]verdict{}
	for _, act := range graph.Roots {
		require.NoError(t, act.Err)
		for _, f := range act.Result.(*rule.Result).Findings {
			if f.Ignored == "" {
				verdicts[act.Package] = append(verdicts[act.Package], verdict{f.Rule, act.Package.Fset.Position(f.Pos).Line})
			}
		}
	}
	return verdicts
}

package rule

import (
	"go/ast"
	"regexp"
	"slices"

	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/summary"
)

var (
	// A package with one of these names serves tests, whatever it imports.
	supportName = regexp.MustCompile(`^(mock|fake)s?$|^test(s|ing|utils?|helpers?|infra|support|suite|env)$`)
	// A name such as "attest", "hammock" or "storetest" needs an import to confirm it.
	possibleSupportName = regexp.MustCompile(`test|mock|fake|^(e2e|integration|acceptance)$`)
	testLibrary         = regexp.MustCompile(`^"(testing|net/http/httptest|.*/(testify|gomega|ginkgo|gomock|testcontainers-go)(/.*)?)"$`)
	testRig             = regexp.MustCompile(`^testing\.(T|B|F|TB)$|^net/http/httptest\.New\w*Server$`)
)

// supportsTests reports whether a place is test code that lies outside test
// files so that several packages can share it.
func (p *Pass) supportsTests(at *model.Place) bool {
	pkg := p.Analysis.Pkg
	if supportName.MatchString(pkg.Name()) {
		return true
	}
	pos := p.Node(at).Pos()
	importsTestLibrary := func(file *ast.File) bool {
		return !summary.IsTest(p.Analysis, file) && slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool { return testLibrary.MatchString(spec.Path.Value) })
	}
	if possibleSupportName.MatchString(pkg.Name()) && slices.ContainsFunc(p.Analysis.Files, importsTestLibrary) {
		return true
	}
	file := p.File(pos)
	if !importsTestLibrary(file) {
		return false
	}
	return slices.ContainsFunc(file.Decls, func(decl ast.Decl) bool { return decl.Pos() <= pos && pos < decl.End() && p.usesTestRig(decl) })
}

// usesTestRig reports whether a declaration takes a test's handle or starts a test server.
func (p *Pass) usesTestRig(decl ast.Decl) bool {
	for node := range ast.Preorder(decl) {
		name, ok := node.(*ast.SelectorExpr)
		if !ok {
			continue
		}
		if object := p.Analysis.TypesInfo.Uses[name.Sel]; object != nil && object.Pkg() != nil && testRig.MatchString(object.Pkg().Path()+"."+object.Name()) {
			return true
		}
	}
	return false
}

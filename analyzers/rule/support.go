package rule

import (
	"go/ast"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/summary"
)

var (
	// A package with one of these names, or in one of these folders, serves tests whatever it imports.
	supportName   = regexp.MustCompile(`^(mock|fake)s?$|^test(s|ing|utils?|helpers?|infra|support|suite|env)$`)
	supportFolder = regexp.MustCompile(`(?i)/(tests?|e2e|testdata|testutils?|(system|integration|acceptance|e2e|smoke)[-_]?tests?)(/|$)`)
	// So does one that imitates something, unless imitation is the module's business.
	imitation = regexp.MustCompile(`^(mock|fake[^r])`)
	// A name or folder such as "attest", "hammock" or "storetest" needs an import to confirm it.
	possibleSupport = regexp.MustCompile(`test|mock|fake|/(integration|acceptance)(/|$)`)
	testLibrary     = regexp.MustCompile(`^"(testing|net/http/httptest|.*/(testify|gomega|ginkgo|gomock|testcontainers-go|dockertest)(/.*)?)"$`)
	testRig         = regexp.MustCompile(`^testing\.(T|B|F|TB)$|^net/http/httptest\.New\w*Server$`)
	supportFunc     = regexp.MustCompile(`^[Nn]ew(Test|Mock|Fake)[A-Z]|For(Tests?|Testing)$`)
	exampleFolder   = regexp.MustCompile(`/_?examples?(/|$)`)
)

// folder returns the package's path within its module, from the first slash.
func (p *Pass) folder() string {
	if module := p.Analysis.Module; module != nil && module.Path != "" {
		return strings.TrimPrefix(p.Analysis.Pkg.Path(), module.Path)
	}
	return ""
}

// IsExample reports whether the package is a program that shows how to use its module.
func (p *Pass) IsExample() bool {
	return p.Analysis.Pkg.Name() == "main" && exampleFolder.MatchString(p.folder())
}

// isSupport reports whether the package is test code that lies outside test
// files, so that several packages can share it.
func (p *Pass) isSupport() bool {
	name, folder := p.Analysis.Pkg.Name(), p.folder()
	if name == "main" && folder != "" {
		name = path.Base(folder)
	}
	module := strings.TrimSuffix(p.Analysis.Pkg.Path(), folder)
	return supportName.MatchString(name) || supportFolder.MatchString(folder) || imitation.MatchString(name) && !imitation.MatchString(path.Base(module)) ||
		possibleSupport.MatchString(folder+"/"+name) && slices.ContainsFunc(p.Analysis.Files, p.importsTestLibrary)
}

// supportsTests reports whether a place is such code, in any package.
func (p *Pass) supportsTests(at *model.Place) bool {
	pos := p.Node(at).Pos()
	file := p.File(pos)
	return p.isSupport() || supportFunc.MatchString(at.Func.Decl()) || p.importsTestLibrary(file) &&
		slices.ContainsFunc(file.Decls, func(decl ast.Decl) bool { return decl.Pos() <= pos && pos < decl.End() && p.usesTestRig(decl) })
}

func (p *Pass) importsTestLibrary(file *ast.File) bool {
	return !summary.IsTest(p.Analysis, file) && slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool { return testLibrary.MatchString(spec.Path.Value) })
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

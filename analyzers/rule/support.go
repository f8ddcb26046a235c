package rule

import (
	"go/ast"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/lower"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
	"github.com/resilvet/resilvet/passes/summary"
)

// supportWords follow "test" in the name of a package or folder that serves tests.
const supportWords = `utils?|helpers?|infra|support|suite|env|only`

var (
	// A package with one of these names, or in one of these folders, serves tests whatever it imports.
	supportName   = regexp.MustCompile(`^(mock|fake)s?$|^test(s|ing|` + supportWords + `)$`)
	supportFolder = regexp.MustCompile(`(?i)/(tests?|testing|e2e|end[-_]?to[-_]?end|testdata|test(` + supportWords + `)|(system|integration|acceptance|e2e|smoke)[-_]?tests?)(/|$)`)
	// So does one that imitates something, unless imitation is the module's business.
	imitation = regexp.MustCompile(`^(mock|fake[^r])`)
	// A name or folder such as "attest", "hammock" or "storetest" needs an import to confirm it.
	possibleSupport = regexp.MustCompile(`test|mock|fake|/(integration|acceptance|suites?)(/|$)`)
	testLibrary     = regexp.MustCompile(`^"(testing|net/http/httptest|.*/(testify|gomega|ginkgo|gomock|testcontainers-go|dockertest|go-testing-interface)(/.*)?)"$`)
	testRig         = regexp.MustCompile(`(^testing|/go-testing-interface)\.(T|B|F|TB)$|^net/http/httptest\.New\w*Server$|/testify/`)
	supportFunc     = regexp.MustCompile(`^[Nn]ew(Test|Mock|Fake)[A-Z]|For(Tests?|Testing)$`)
	supportMethod   = regexp.MustCompile(`^(Test|Mock|Fake)[A-Z]\w*\.`)
	// Nothing but tests imports these.
	testFramework = regexp.MustCompile(`^"github.com/onsi/(ginkgo|gomega)(/.*)?"$`)
	// All that lies in a folder of examples is one. Elsewhere only a program can be.
	examplesFolder = regexp.MustCompile(`/_?examples(/|$)`)
	exampleProgram = regexp.MustCompile(`[/_-](example|demo|sample)s?(/|$)`)
	// The programs that build and maintain a module lie in these folders, or are named as generators.
	choreProgram = regexp.MustCompile(`/_?((dev)?tools|hack|scripts?|mage)(/|$)|[/_-](gen|generate|generator|codegen|gendocs?|docs?gen)([/_-]|$)`)
	// Only those programs import these.
	choreInternals = regexp.MustCompile(`^/_?(hack|scripts?)/(.*/)?internal(/|$)|/magefiles(/|$)`)
	// A benchmark times its calls, and a timeout would cut the slowest out of its figures. It may be a pgbench, but no workbench.
	benchmarkFolder = regexp.MustCompile(`/_?(\w{0,3}bench|benchmarks?)(/|$)`)
	testProgram     = catalog.NewVocabulary("test tests")
)

// folder returns the package's path within its module, from the first slash.
func (p *Pass) folder() string {
	if module := p.Analysis.Module; module != nil && module.Path != "" {
		return strings.TrimPrefix(p.Analysis.Pkg.Path(), module.Path)
	}
	return ""
}

// IsExample reports whether the package shows how to use its module.
func (p *Pass) IsExample() bool {
	return examplesFolder.MatchString(p.folder()) || p.IsProgram() && exampleProgram.MatchString(p.folder())
}

// IsRunByHand reports whether the package is an example, a benchmark, or a developer's script that serves nobody.
func (p *Pass) IsRunByHand() bool {
	return p.IsExample() || benchmarkFolder.MatchString(p.folder()) || (p.IsProgram() && choreProgram.MatchString(p.folder()) || choreInternals.MatchString(p.folder())) && !p.serves()
}

// IsLocalTrial reports whether a call is that of a program which serves nobody, to a server on its developer's machine.
func (p *Pass) IsLocalTrial(c *model.Call) bool { return c.Loopback && p.IsProgram() && !p.serves() }

// IsProgram reports whether the package is a command, which nothing can import.
func (p *Pass) IsProgram() bool { return p.Analysis.Pkg.Scope().Lookup("main") != nil }

// serves reports whether the package starts something that runs unattended.
func (p *Pass) serves() bool {
	return slices.ContainsFunc(p.Program.Funcs, func(fn *lower.Func) bool {
		return slices.ContainsFunc(fn.Instrs, func(in sketch.Instr) bool { return in.Sig != nil && catalog.Matches(catalog.Unattended, in.Sig.Name) })
	})
}

// isSupport reports whether the package is test code that lies outside test
// files, so that several packages can share it.
func (p *Pass) isSupport() bool {
	name, folder := p.Analysis.Pkg.Name(), p.folder()
	module := strings.TrimSuffix(p.Analysis.Pkg.Path(), folder)
	if name == "main" && folder != "" {
		if name = path.Base(folder); testProgram.In(name) && !testProgram.In(path.Base(module)) {
			return true
		}
	}
	return supportName.MatchString(name) || supportFolder.MatchString(folder) || imitation.MatchString(name) && !imitation.MatchString(path.Base(module)) ||
		possibleSupport.MatchString(folder+"/"+name) && p.imports(testLibrary, p.Analysis.Files...) || p.imports(testFramework, p.Analysis.Files...)
}

// restsOnTests reports whether a finding stands in such code, or takes some of its evidence from there.
func (p *Pass) restsOnTests(at *model.Place, fault Fault) bool {
	return p.supportsTests(at) || slices.ContainsFunc(fault.Evidence, func(evidence *model.Place) bool {
		return p.Node(evidence) != nil && p.supportsTests(evidence)
	})
}

// supportsTests reports whether a place is such code, in any package.
func (p *Pass) supportsTests(at *model.Place) bool {
	pos := p.Node(at).Pos()
	file := p.File(pos)
	if decl := at.Func.Decl(); supportMethod.MatchString(decl) && (possibleSupport.MatchString(p.Analysis.Pkg.Name()) || strings.HasPrefix(decl, "Mock")) {
		return true
	}
	return p.isSupport() || supportFunc.MatchString(at.Func.Decl()) || p.imports(testLibrary, file) &&
		slices.ContainsFunc(file.Decls, func(decl ast.Decl) bool { return decl.Pos() <= pos && pos < decl.End() && p.usesTestRig(decl) })
}

// imports reports whether any of the files, tests aside, imports a matching path.
func (p *Pass) imports(paths *regexp.Regexp, files ...*ast.File) bool {
	return slices.ContainsFunc(files, func(file *ast.File) bool {
		return !summary.IsTest(p.Analysis, file) && slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool { return paths.MatchString(spec.Path.Value) })
	})
}

// usesTestRig reports whether a declaration takes a test's handle, asserts or starts a test server.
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

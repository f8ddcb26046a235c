package driver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"go/version"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/resilvet/resilvet/internal/driver/skeleton"
	"github.com/resilvet/resilvet/passes/summary"
)

// check settles a package from its source, given that its imports are loaded.
// Importers do not wait for the rules, so it calls publish before it applies them.
func (r *run) check(ctx context.Context, u *unit, sources [][]byte, next *state, publish func()) {
	r.checked.Add(1)
	r.types.RLock()
	defer r.types.RUnlock()
	next.verdict, next.outline, next.fact, next.hasFact = nil, nil, nil, true

	analysed := r.asked[u] || u.summarised
	files, err := r.parse(u, sources, analysed)
	defer r.release(files)
	if list := (scanner.ErrorList)(nil); errors.As(err, &list) {
		next.fail(r.sourceProblem(u, list[0].Pos, list[0].Msg, len(list)))
		publish()
		return
	}

	var work *work
	err = safely(func() error {
		var info *types.Info
		if analysed {
			if !r.asked[u] {
				dropBodies(u, files)
			}
			info = newInfo(files)
		}
		faults := r.checkTypes(u, files, next.pkg, info)
		next.hasTypes = true
		if len(faults) > 0 {
			// Faults that follow from a broken import would only hide its own message.
			if !next.tainted {
				next.fail(r.sourceProblem(u, r.fset.PositionFor(faults[0].Pos, false), faults[0].Msg, len(faults)))
			}
			return nil
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		if analysed {
			// What an import could not find has no type here either, and no error of its own.
			if work = r.newWork(u, files, sources, info, next); next.tainted && !u.nearC && len(work.opaque) > 0 {
				work = nil
				return nil
			}
			if err := execute(summary.Analyzer, work.pass); err != nil {
				return err
			}
		}
		return r.remember(u, next)
	})
	switch {
	case ctx.Err() != nil:
		return
	case err != nil:
		next.fail(internalError(u, err))
		work = nil
	}
	publish()

	if work != nil && r.asked[u] {
		if err := safely(func() error { return r.judge(u, work) }); err != nil {
			u.ruleProblems = []Problem{internalError(u, err)}
		}
	}
}

// safely turns a panic into an error, so that other packages are still analysed.
func safely(f func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v\n%s", cause, debug.Stack())
		}
	}()
	return f()
}

// parse parses a package in full, or else only its declarations.
func (r *run) parse(u *unit, sources [][]byte, full bool) ([]*ast.File, error) {
	files, errs := make([]*ast.File, len(sources)), make([]error, len(sources))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, text := range sources {
		group.Go(func() error {
			mode := parser.SkipObjectResolution
			switch {
			case !full:
				text = skeleton.Strip(text)
			case !u.local:
				text = skeleton.DropTables(text)
				fallthrough
			default:
				mode |= parser.ParseComments
			}
			files[i], errs[i] = parser.ParseFile(r.fset, filepath.Join(u.Dir, u.Files[i]), text, mode)
			return nil
		})
	}
	_ = group.Wait()
	return files, cmp.Or(errs...)
}

// release forgets the lines of files whose syntax is no longer needed.
func (r *run) release(files []*ast.File) {
	for _, file := range files {
		r.fset.RemoveFile(r.fset.File(file.FileStart))
	}
}

// dropBodies removes the function bodies that a package's summary does not read.
func dropBodies(u *unit, files []*ast.File) {
	var facts []*summary.Fact
	for _, dep := range u.imports {
		if dep.fact != nil {
			facts = append(facts, dep.fact)
		}
	}
	needed := summary.Bodies(files, u.Module, facts)
	for _, file := range files {
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && !needed[fn] {
				fn.Body = nil
			}
		}
	}
}

// newInfo sizes its largest maps by the text of the declarations, since growing them takes a quarter of a check.
func newInfo(files []*ast.File) *types.Info {
	const bytesPerType, bytesPerUse, bytesPerDef = 12, 20, 120
	size := 0
	for _, file := range files {
		for _, decl := range file.Decls {
			size += int(decl.End() - decl.Pos())
		}
	}
	return &types.Info{
		Types:        make(map[ast.Expr]types.TypeAndValue, size/bytesPerType),
		Defs:         make(map[*ast.Ident]types.Object, size/bytesPerDef),
		Uses:         make(map[*ast.Ident]types.Object, size/bytesPerUse),
		Implicits:    map[ast.Node]types.Object{},
		Selections:   map[*ast.SelectorExpr]*types.Selection{},
		Scopes:       map[ast.Node]*types.Scope{},
		Instances:    map[*ast.Ident]types.Instance{},
		FileVersions: map[*ast.File]string{},
	}
}

// checkTypes fills in pkg, and returns the faults that matter in their order.
// With no info, only declarations are checked.
func (r *run) checkTypes(u *unit, files []*ast.File, pkg *types.Package, info *types.Info) []types.Error {
	var faults []types.Error
	conf := types.Config{
		Importer:         u,
		Sizes:            r.sizes(),
		FakeImportC:      true,
		IgnoreFuncBodies: info == nil,
		Error: func(err error) {
			if fault := (types.Error{}); errors.As(err, &fault) && r.matters(u, fault) {
				faults = append(faults, fault)
			}
		},
	}
	// A skeleton has lost the build constraints that may raise its version.
	if u.Module != nil && u.Module.GoVersion != "" && info != nil {
		conf.GoVersion = "go" + u.Module.GoVersion
	}
	_ = types.NewChecker(&conf, r.fset, pkg, info).Files(files) // returns the first of the faults
	if u.nearC && info != nil && len(faults) > 0 {
		faults = slices.DeleteFunc(faults, namesUnknownType(info))
	}
	slices.SortStableFunc(faults, func(a, b types.Error) int {
		p, q := r.fset.PositionFor(a.Pos, false), r.fset.PositionFor(b.Pos, false)
		return cmp.Or(cmp.Compare(p.Filename, q.Filename), cmp.Compare(p.Offset, q.Offset))
	})
	return faults
}

// misfit matches the errors that come of using C's types and constants, which are unknown without cgo.
var misfit = regexp.MustCompile(`^cannot convert |\(constant unknown |\buntyped (int|rune|float)\b`)

// matters reports whether a type error is the code's, and not one that comes of
// the way in which it is checked.
func (r *run) matters(u *unit, fault types.Error) bool {
	switch {
	case strings.HasPrefix(fault.Msg, "\t"):
		return false // the second line of another
	case strings.Contains(fault.Msg, "invalid type"):
		// Cgo does not run, so C's types are invalid, and so are those made from
		// them in any package. Any other invalid type has an error of its own.
		return false
	case u.Cgo && (!u.local || strings.Contains(fault.Msg, "_Ctype_")):
		// Code may name what cgo declares, and a released package is taken to compile.
		return false
	case u.nearC && misfit.MatchString(fault.Msg):
		return false // C's constants have no value here, and nothing fits a type that is defined as one of C's
	case fault.Soft:
		// Imports and variables look unused without the bodies, or the calls of
		// C, that use them.
		return r.asked[u] && !u.Cgo
	}
	return true
}

func (p *program) sizes() types.Sizes { return types.SizesFor("gc", p.graph.Env["GOARCH"]) }

// Import makes a unit the [types.Importer] of its own files.
func (u *unit) Import(path string) (*types.Package, error) {
	id := cmp.Or(u.ImportMap[path], path)
	for _, dep := range u.imports {
		if dep.ID == id && dep.hasTypes {
			return dep.pkg, nil
		}
	}
	return nil, errors.New("it could not be loaded")
}

// sourceProblem describes the first of a package's syntax or type errors.
func (p *program) sourceProblem(u *unit, at token.Position, message string, count int) Problem {
	needs := p.graph.Env["GOVERSION"]
	if u.Module != nil {
		needs = "go" + u.Module.GoVersion
	}
	if built := version.Lang(runtime.Version()); built != "" && version.Compare(version.Lang(needs), built) > 0 {
		return Problem{Message: fmt.Sprintf("the code needs %s but resilvet was built with %s; install resilvet again with the newer Go",
			version.Lang(needs), built)}
	}
	message = strings.Join(strings.Fields(message), " ")
	if count > 1 {
		message += fmt.Sprintf(" (and %d more)", count-1)
	}
	return Problem{Position: position(at), Message: fmt.Sprintf("%s; make package %s compile, then run again", message, u.Path)}
}

var (
	hasRemedy = regexp.MustCompile(`go get|go mod|; remove`)
	// The go command starts with "path@version: " what went wrong in fetching a module.
	notFetched = regexp.MustCompile(`\S@v\S+: |\b(reading|Get) "?(https?|file)://|unrecognized import path|module lookup disabled`)
)

// listProblem describes what the go command holds against a package.
func (p *program) listProblem(u *unit) Problem {
	problem := Problem{File: u.Error.File, Line: u.Error.Line, Column: u.Error.Column, Message: u.Error.Message}
	switch {
	case hasRemedy.MatchString(problem.Message):
	case len(u.Files) > 0:
		problem.Message += fmt.Sprintf("; make package %s compile, then run again", u.Path)
	case strings.Contains(problem.Message, "replacement directory"):
		problem.Message += "; check go.mod's replace directive, and that submodules are checked out"
	case notFetched.MatchString(problem.Message):
		problem.Message += "; the module could not be downloaded, so check the network, GOPROXY, GOPRIVATE and your credentials"
	case u.Root:
		problem.Message += "; check the path, or name its build tags with -tags"
	default:
		problem.Message += "; check the import, or run `go mod tidy`"
	}
	return problem
}

func internalError(u *unit, cause error) Problem {
	return Problem{Message: fmt.Sprintf("internal error in package %s; please report it at https://github.com/resilvet/resilvet/issues: %v", u.Path, cause)}
}

func position(at token.Position) Position {
	return Position{File: at.Filename, Line: at.Line, Column: at.Column, Offset: at.Offset}
}

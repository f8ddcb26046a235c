package driver

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/types"
	"os"
	"path/filepath"
	"reflect"
	"slices"

	"golang.org/x/mod/modfile"
	"golang.org/x/tools/go/analysis"

	"github.com/resilvet/resilvet/analyzers"
	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/driver/cache"
	"github.com/resilvet/resilvet/internal/fix/edit"
	"github.com/resilvet/resilvet/passes/summary"
)

// RuntimeModule is the path of the module that some fixes import.
const RuntimeModule = edit.RuntimeModule

// checks holds the rules as they apply to each module, by its go.mod file.
type checks map[string]check

type check struct {
	analyzer *analysis.Analyzer
	// digest covers all that the analyzer was made from.
	digest string
}

func (c checks) add(module *analysis.Module, opts Options, files []string) {
	file := goMod(module)
	if _, ok := c[file]; ok {
		return
	}
	cfg := *opts.Config
	cfg.Runtime = cfg.Runtime || RequiresRuntime(file, opts.Overlay)
	digest := cfg.Digest()
	for _, r := range opts.Rules {
		digest += " " + r.Name
	}
	c[file] = check{analyzers.NewCheck(&cfg, opts.Rules, files...), digest}
}

func (c checks) of(module *analysis.Module) check { return c[goMod(module)] }

func goMod(module *analysis.Module) string {
	if module == nil {
		return ""
	}
	return module.GoMod
}

// RequiresRuntime reports whether a go.mod file requires [RuntimeModule].
func RequiresRuntime(file string, overlay map[string][]byte) bool {
	text, ok := overlay[file]
	if !ok {
		text, _ = os.ReadFile(file) // what cannot be read requires nothing
	}
	if !bytes.Contains(text, []byte(RuntimeModule)) {
		return false // the editor asks on every change
	}
	parsed, err := modfile.ParseLax(file, text, nil)
	return err == nil && slices.ContainsFunc(parsed.Require, func(r *modfile.Require) bool { return r.Mod.Path == RuntimeModule })
}

// work is a package that has been type-checked, ready for analyzers.
type work struct {
	pass analysis.Pass
	// opaque names the functions that lost their bodies to [dropUntyped].
	opaque []string
}

func (r *run) newWork(u *unit, files []*ast.File, sources [][]byte, info *types.Info, next *state) *work {
	w := new(work)
	if u.nearC || next.tainted {
		w.opaque = dropUntyped(files, info)
	}
	w.pass = analysis.Pass{
		Fset: r.fset, Files: files, Pkg: next.pkg, TypesInfo: info, TypesSizes: r.sizes(), Module: u.Module,
		ResultOf: map[*analysis.Analyzer]any{},
		ReadFile: func(file string) ([]byte, error) {
			if i := slices.Index(u.Files, filepath.Base(file)); i >= 0 && filepath.Dir(file) == u.Dir {
				return slices.Clip(sources[i]), nil
			}
			return nil, fmt.Errorf("%s is not a file of package %s", file, u.Path)
		},
		ExportPackageFact: func(fact analysis.Fact) { next.fact = fact.(*summary.Fact) },
		ImportPackageFact: func(pkg *types.Package, into analysis.Fact) bool {
			var fact *summary.Fact
			if pkg == next.pkg {
				fact = next.fact
			} else if i := slices.Index(next.over, pkg); i >= 0 {
				fact = u.imports[i].fact
			}
			if fact != nil {
				reflect.ValueOf(into).Elem().Set(reflect.ValueOf(fact).Elem())
			}
			return fact != nil
		},
	}
	return w
}

// judge applies the rules to a settled package, and stores their verdict.
func (r *run) judge(u *unit, w *work) error {
	rules := r.checks.of(u.Module).analyzer
	if err := execute(rules, w.pass); err != nil {
		return err
	}
	result := w.pass.ResultOf[rules].(*rule.Result)
	result.Limited = append(result.Limited, w.opaque...)
	u.verdict = resolve(r.fset, w.pass.Files, u.Path, result)
	cache.Put(r.writable(&u.state), u.verdictKey, u.verdict)
	return nil
}

// execute runs an analyzer after those that it requires, and leaves all their
// results in pass.ResultOf.
func execute(analyzer *analysis.Analyzer, pass analysis.Pass) error {
	if _, done := pass.ResultOf[analyzer]; done {
		return nil
	}
	for _, required := range analyzer.Requires {
		if err := execute(required, pass); err != nil {
			return err
		}
	}
	pass.Analyzer = analyzer
	result, err := analyzer.Run(&pass)
	pass.ResultOf[analyzer] = result
	return err
}

package analyzers

import (
	"flag"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/resilvet/resilvet/analyzers/directive"
	"github.com/resilvet/resilvet/passes/flow"
)

var seed = flag.Uint64("seed", 1, "the `seed` that picks the places where fixtures are rewritten")

// TestRewritesKeepTheVerdict changes the rules' fixtures in ways that keep
// their meaning, and expects the same findings of the fixture's rule.
func TestRewritesKeepTheVerdict(t *testing.T) {
	loaded := fixtureProgram(t)
	var originals []*packages.Package // imports first
	for pkg := range packages.Postorder(slices.Collect(maps.Values(loaded))) {
		if name := ruleOf(pkg); slices.Contains(Names(), name) && name != directive.Rule.Name && pkg.ID == pkg.PkgPath {
			originals = append(originals, pkg)
		}
	}
	before := countByTree(t, originals)
	require.NotEmpty(t, before)
	for name, rewrite := range map[string]func(*rewriter) string{
		"rename locals":   (*rewriter).renameLocals,
		"extract helpers": (*rewriter).extractHelpers,
		"invert ifs":      (*rewriter).invertIfs,
	} {
		t.Run(name, func(t *testing.T) {
			p, shown, changed := maps.Clone(loaded), map[string]string{}, 0
			var rewritten []*packages.Package
			for _, pkg := range originals {
				// Each package has its own sequence, so a new fixture changes no other.
				r := &rewriter{t: t, pkg: pkg, rand: rand.New(rand.NewPCG(*seed, flow.Hash(pkg.PkgPath)))}
				files := map[string]string{}
				for _, r.file = range pkg.Syntax {
					name := pkg.Fset.File(r.file.Pos()).Name()
					source, err := os.ReadFile(name)
					require.NoError(t, err)
					r.source, r.edits = string(source), nil
					files[name] = rewrite(r)
					shown[treeOf(pkg.PkgPath)] += files[name]
				}
				changed += min(r.changes, 1)
				rewritten = append(rewritten, p.add(t, pkg.PkgPath, files))
			}
			assert.Greater(t, changed, len(originals)/2, "too few packages were rewritten")
			after := countByTree(t, rewritten)
			for _, tree := range slices.Sorted(maps.Keys(shown)) {
				assert.Equal(t, before[tree], after[tree], "findings in %s with -seed=%d:\n%s", tree, *seed, shown[tree])
			}
		})
	}
}

func ruleOf(pkg *packages.Package) string {
	folder, ok := strings.CutPrefix(pkg.PkgPath, fixtureModule)
	if !ok {
		return ""
	}
	name, _, _ := strings.Cut(folder, "/")
	return name
}

// countByTree counts in each tree the findings of the rule that it belongs to.
func countByTree(t *testing.T, pkgs []*packages.Package) map[string]int {
	t.Helper()
	counts := map[string]int{}
	for pkg, verdicts := range judge(t, All, pkgs...) {
		for _, v := range verdicts {
			if v.rule == ruleOf(pkg) {
				counts[treeOf(pkg.PkgPath)]++
			}
		}
	}
	return counts
}

// A rewriter changes the files of a package, one after another.
type rewriter struct {
	t       *testing.T
	pkg     *packages.Package
	rand    *rand.Rand
	changes int

	file   *ast.File
	source string
	edits  []edit
}

type edit struct {
	from, to token.Pos
	text     string
}

// picks decides whether to make a change.
func (r *rewriter) picks(chance float64) bool {
	picked := r.rand.Float64() < chance
	if picked {
		r.changes++
	}
	return picked
}

func (r *rewriter) text(from, to token.Pos) string {
	return r.source[from-r.file.FileStart : to-r.file.FileStart]
}

func (r *rewriter) edited() string {
	slices.SortStableFunc(r.edits, func(a, b edit) int { return int(a.from - b.from) })
	text, at := "", r.file.FileStart
	for _, e := range r.edits {
		text, at = text+r.text(at, e.from)+e.text, e.to
	}
	return text + r.text(at, r.file.FileEnd)
}

// renameLocals gives each local variable a name that says nothing. Parameters
// keep theirs, since a parameter's name can declare a key.
func (r *rewriter) renameLocals() string {
	names := map[types.Object]string{}
	for node := range ast.Preorder(r.file) {
		id, ok := node.(*ast.Ident)
		if !ok || id.Name == "_" {
			continue
		}
		if v, ok := r.pkg.TypesInfo.Defs[id].(*types.Var); ok && v.Kind() == types.LocalVar && r.picks(1) {
			names[v] = fmt.Sprintf("%c%d_", 'a'+r.rand.IntN(26), r.changes)
		}
		if name := names[r.pkg.TypesInfo.ObjectOf(id)]; name != "" {
			r.edits = append(r.edits, edit{id.Pos(), id.End(), name})
		}
	}
	return r.edited()
}

// extractHelpers moves calls into new functions:
//
//	x.M(a, b)  =>  helper1(x, a, b)
func (r *rewriter) extractHelpers() string {
	var helpers string
	ast.PreorderStack(r.file, nil, func(node ast.Node, stack []ast.Node) bool {
		if call, ok := node.(*ast.CallExpr); ok {
			if _, deferred := stack[len(stack)-1].(*ast.DeferStmt); deferred {
				return true // recover works only in the function that is deferred
			}
			_, dropped := stack[len(stack)-1].(*ast.ExprStmt)
			helpers += r.extract(call, dropped)
		}
		return true
	})
	return r.edited() + helpers
}

// extract returns the helper that replaces a call, or "" if the call stays.
func (r *rewriter) extract(call *ast.CallExpr, dropped bool) string {
	info := r.pkg.TypesInfo
	fn, ok := typeutil.Callee(info, call).(*types.Func)
	if !ok {
		return ""
	}
	sig, callee := info.TypeOf(call.Fun).(*types.Signature), r.text(call.Fun.Pos(), call.Fun.End())
	var params []*types.Var
	var args []string
	var receiver ast.Expr
	if fn.Signature().Recv() != nil {
		receiver, callee = call.Fun.(*ast.SelectorExpr).X, "x."+fn.Name()
		if _, isPointer := fn.Signature().Recv().Type().(*types.Pointer); isPointer && types.NewMethodSet(info.TypeOf(receiver)).Lookup(fn.Pkg(), fn.Name()) == nil {
			return "" // the helper would change a copy
		}
		params = append(params, types.NewParam(token.NoPos, nil, "x", info.TypeOf(receiver)))
	}
	for param := range sig.Params().Variables() {
		args = append(args, fmt.Sprint("p", len(args)))
		params = append(params, types.NewParam(token.NoPos, nil, args[len(args)-1], param.Type()))
	}
	body := callee + "(" + strings.Join(args, ", ") + ")"
	if sig.Variadic() {
		body = strings.TrimSuffix(body, ")") + "...)"
	}
	var results []*types.Var
	if !dropped && sig.Results().Len() > 0 {
		body = "return " + body
		for result := range sig.Results().Variables() {
			results = append(results, types.NewParam(token.NoPos, nil, "", result.Type()))
		}
	}
	literal := types.TypeString(types.NewSignatureType(nil, nil, nil, types.NewTuple(params...), types.NewTuple(results...), sig.Variadic()), r.qualify) + " { " + body + " }"
	// At the top of the file, local and unexported types cannot be named.
	if _, err := types.Eval(r.pkg.Fset, r.pkg.Types, r.file.Name.Pos(), literal); err != nil || spreads(info, call) || !r.picks(0.25) {
		return ""
	}
	name := fmt.Sprint("helper", r.changes)
	if receiver == nil {
		r.edits = append(r.edits, edit{call.Fun.Pos(), call.Fun.End(), name})
	} else {
		r.edits = append(r.edits, edit{call.Pos(), call.Pos(), name + "("}, edit{receiver.End(), call.Lparen + 1, ", "})
	}
	return "\nfunc " + name + strings.TrimPrefix(literal, "func") + "\n"
}

// spreads reports whether a call has the form f(g()), where g has several results.
func spreads(info *types.Info, call *ast.CallExpr) bool {
	return slices.ContainsFunc(call.Args, func(arg ast.Expr) bool {
		_, ok := info.TypeOf(arg).(*types.Tuple)
		return ok
	})
}

func (r *rewriter) qualify(pkg *types.Package) string {
	if pkg == r.pkg.Types {
		return ""
	}
	for _, spec := range r.file.Imports {
		if name := r.pkg.TypesInfo.PkgNameOf(spec); name.Imported() == pkg {
			return name.Name()
		}
	}
	return "notImported"
}

// invertIfs negates conditions and swaps their branches.
func (r *rewriter) invertIfs() string {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "", r.source, parser.ParseComments) // a copy to change
	require.NoError(r.t, err)
	file.Comments = nil // leaves only those that belong to a declaration
	for _, node := range slices.Collect(ast.Preorder(file)) {
		if stmt, ok := node.(*ast.IfStmt); ok && r.picks(0.7) {
			otherwise := new(ast.BlockStmt)
			if stmt.Else != nil {
				otherwise.List = []ast.Stmt{stmt.Else}
			}
			stmt.Cond, stmt.Body, stmt.Else = negate(stmt.Cond), otherwise, stmt.Body
		}
	}
	var text strings.Builder
	require.NoError(r.t, format.Node(&text, fset, file))
	return text.String()
}

var opposites = map[token.Token]token.Token{
	token.EQL: token.NEQ, token.NEQ: token.EQL,
	token.LSS: token.GEQ, token.GEQ: token.LSS,
	token.GTR: token.LEQ, token.LEQ: token.GTR,
	token.LAND: token.LOR, token.LOR: token.LAND,
}

// negate returns the opposite of a condition as a person would write it.
func negate(condition ast.Expr) ast.Expr {
	switch e := ast.Unparen(condition).(type) {
	case *ast.BinaryExpr:
		if e.Op == token.LAND || e.Op == token.LOR {
			return &ast.BinaryExpr{X: negate(e.X), Op: opposites[e.Op], Y: negate(e.Y)}
		}
		return &ast.BinaryExpr{X: e.X, Op: opposites[e.Op], Y: e.Y}
	case *ast.UnaryExpr:
		if e.Op == token.NOT {
			return e.X
		}
	}
	return &ast.UnaryExpr{Op: token.NOT, X: condition}
}

package fix

import (
	"go/ast"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/model"
)

// A library is one use of a retry library.
type library struct {
	retrier
	e   *Editor
	pkg string
	// call applies the retry, and setup takes its options.
	call, setup *ast.CallExpr
	// context is what "$ctx" stands for.
	context string
}

// library returns the use of a library that applies a retry, if that is in this file.
func (e *Editor) library(retry *model.Policy) *library {
	for _, at := range []*model.Place{retry.At, retry.Built} {
		call := e.call(at)
		pkg, _ := e.callee(call)
		i := slices.IndexFunc(retriers, func(r retrier) bool { return pkg != "" && catalog.Matches(r.packages, pkg) })
		if i < 0 {
			continue
		}
		if _, result := typeName(e.Info.TypeOf(call)); strings.HasSuffix(result, "Option") {
			continue // it only gives an option to a retry that another package sets up
		}
		lib := &library{retriers[i], e, pkg, call, call, e.context(call, nil)}
		if lib.constructors != "" {
			if lib.setup, _ = e.resolve(receiver(call)).(*ast.CallExpr); !e.calls(lib.setup, pkg, lib.constructors) {
				return nil
			}
		}
		return lib
	}
	return nil
}

// isOpenEnded reports whether the library is given options that are out of sight.
func (l *library) isOpenEnded() bool {
	return l.setup.Ellipsis.IsValid() || slices.ContainsFunc(l.setup.Args, func(arg ast.Expr) bool {
		_, name := typeName(l.e.Info.TypeOf(arg))
		return strings.HasSuffix(name, "Option") && !l.e.calls(arg, l.pkg, "*")
	})
}

// find returns the option of some name that the library is given, or nil.
func (l *library) find(names string) *ast.CallExpr {
	for _, arg := range slices.Backward(l.setup.Args) {
		if l.e.calls(arg, l.pkg, names) {
			return arg.(*ast.CallExpr)
		}
	}
	return nil
}

// apply writes a spelling into the library's call.
func (l *library) apply(s spelling) bool {
	e := l.e
	spell := func(text string) string {
		if strings.Contains(text, "$ctx") && l.context == "" {
			e.Withhold()
		}
		if strings.Contains(text, "$time") {
			text = strings.ReplaceAll(text, "$time", e.Import(l.setup.Pos(), "time"))
		}
		return strings.NewReplacer("$lib", e.Import(l.setup.Pos(), l.pkg), "$ctx", l.context).Replace(text)
	}
	switch {
	case s.option != "":
		if l.isOpenEnded() {
			return false
		}
		name, _, _ := strings.Cut(strings.TrimPrefix(s.option, "$lib."), "(")
		if old := l.find(name + " " + s.replaces); old != nil {
			e.Replace(old, spell(s.option))
		} else {
			e.Append(l.setup, spell(s.option))
		}
		return true
	case s.wrap != "" || s.field != "":
		i := slices.IndexFunc(l.setup.Args, func(arg ast.Expr) bool {
			pkg, name := typeName(e.Info.TypeOf(arg))
			return pkg == l.pkg && strings.Contains(strings.ToLower(name), "backoff")
		})
		if i < 0 {
			return false
		}
		if before, after, ok := strings.Cut(spell(s.wrap), "%s"); ok {
			e.Wrap(l.setup.Args[i], before, after)
			return true
		}
		return l.setField(e.resolve(l.setup.Args[i]), s.field, s.value)
	}
	return false
}

// setField sets a field in a schedule's literal, where it is missing or zero.
func (l *library) setField(schedule ast.Expr, name, value string) bool {
	lit := literal(schedule)
	switch {
	case lit == nil:
		return false
	case field(lit, name) == nil:
		l.e.addField(lit, name, value)
	case l.e.isZero(field(lit, name)):
		l.e.Replace(field(lit, name), value)
	default:
		return false
	}
	return true
}

func (e *Editor) isZero(x ast.Expr) bool {
	n, ok := e.integer(x)
	return ok && n == 0
}

// withOption returns a cure that uses one of a library's own options.
func withOption(retry *model.Policy, label Label, pick func(*library) spelling) Cure {
	return func(e *Editor) Label {
		if lib := e.library(retry); lib != nil && lib.apply(pick(lib)) {
			return label
		}
		return withheld
	}
}

// CapOption limits a library's attempts.
func CapOption(retry *model.Policy) Cure {
	return withOption(retry, capLabel, func(l *library) spelling { return l.limit })
}

// builder returns the call of Build that ends the chain which makes a retry policy of failsafe-go, or nil.
func (e *Editor) builder(retry *model.Policy) *ast.CallExpr {
	built := e.node(retry.Built)
	for build := range all[*ast.CallExpr](e.Decl(built)) {
		if e.calls(build, failsafePackages[catalog.Retries], "Build") && within(built, build) {
			return build
		}
	}
	return nil
}

// JitterOption adds jitter to a library's waits.
func JitterOption(retry *model.Policy) Cure {
	return func(e *Editor) Label {
		if build := e.builder(retry); build != nil {
			e.chainBefore(build, "WithJitterFactor(0.5)")
			return jitterLabel
		}
		return withOption(retry, jitterLabel, func(l *library) spelling {
			// Another delay function would be lost.
			if old := l.find("DelayType"); old != nil && !e.isLibraryValue(old.Args[0], l.pkg, "BackOffDelay") {
				return spelling{}
			}
			return l.jitter
		})(e)
	}
}

func (e *Editor) isLibraryValue(x ast.Expr, pkg, name string) bool {
	sel, ok := x.(*ast.SelectorExpr)
	return ok && sel.Sel.Name == name && e.Info.Uses[sel.Sel].Pkg().Path() == pkg
}

// ContextOption lets the context in scope interrupt a library's waits.
func ContextOption(retry *model.Policy) Cure {
	return func(e *Editor) Label {
		// An executor that is made here is known to have no context.
		if run := e.call(retry.At); e.calls(run, failsafe, "Get* Run*") && e.calls(receiver(run), failsafe, "With Compose") && e.context(run, nil) != "" {
			e.chainBefore(run, "WithContext("+e.context(run, nil)+")")
			return contextLabel
		}
		return withOption(retry, contextLabel, func(l *library) spelling { return l.cancel })(e)
	}
}

// BackoffOption gives a library that does not wait a schedule that does.
func BackoffOption(retry *model.Policy) Cure {
	return func(e *Editor) Label {
		if build := e.builder(retry); build != nil && !has(build, func(c *ast.CallExpr) bool { return e.calls(c, failsafe+" "+failsafe+"/*", "With*Delay* WithBackoff*") }) {
			time := e.Import(build.Pos(), "time")
			e.chainBefore(build, "WithBackoff(100*"+time+".Millisecond, 10*"+time+".Second)", "WithJitterFactor(0.5)")
			return backoffLabel
		}
		if lib := e.library(retry); lib != nil {
			for lit := range all[*ast.UnaryExpr](lib.setup) {
				if is(e.Info.TypeOf(lit), lib.pkg+".ZeroBackOff") {
					e.Replace(lit, e.Import(lit.Pos(), lib.pkg)+".NewExponentialBackOff()")
					return backoffLabel
				}
			}
		}
		return withOption(retry, backoffLabel, func(l *library) spelling {
			if old := l.find("Delay"); l.find("DelayType") != nil || old != nil && !e.isZero(old.Args[0]) {
				return spelling{}
			}
			return l.wait
		})(e)
	}
}

// RestoreJitter undoes the setting that switches off the jitter of cenkalti/backoff.
func RestoreJitter(retry *model.Policy) Cure {
	return func(e *Editor) Label {
		lib := e.library(retry)
		if lib == nil || !catalog.Matches(cenkalti, lib.pkg) {
			return withheld
		}
		var zeros []ast.Expr
		for id := range all[*ast.Ident](e.Decl(lib.call)) {
			if obj := e.Info.Uses[id]; obj == nil || obj.Pkg() == nil || obj.Pkg().Path() != lib.pkg || !strings.HasSuffix(id.Name, "RandomizationFactor") {
				continue
			}
			switch use := e.Parent(e.Parent(id)).(type) {
			case *ast.AssignStmt:
				zeros = append(zeros, use.Rhs[0])
			case *ast.CallExpr:
				zeros = append(zeros, use.Args[0])
			case *ast.CompositeLit:
				zeros = append(zeros, field(use, id.Name))
			}
		}
		if len(zeros) != 1 || !e.isZero(zeros[0]) {
			return withheld
		}
		e.Replace(zeros[0], e.Import(zeros[0].Pos(), lib.pkg)+".DefaultRandomizationFactor")
		return jitterLabel
	}
}

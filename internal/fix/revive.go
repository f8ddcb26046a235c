package fix

import (
	"go/ast"
	"go/token"
	"slices"

	"github.com/resilvet/resilvet/passes/model"
)

// Revive lets a retry that never repeats make further attempts.
func Revive(c *model.Call, retry *model.Policy) Cure {
	return func(e *Editor) Label {
		// A live retry must not begin to repeat a write.
		if slices.ContainsFunc(e.pass.Calls, func(other *model.Call) bool {
			return other.Seen() && other.Safety != model.Read && other.Safety != model.Safe &&
				slices.ContainsFunc(other.Stack, func(l model.Layer) bool {
					return l.At.Site() == retry.At.Site() || l.Built != nil && l.Built.Site() == retry.Built.Site()
				})
		}) {
			return withheld
		}
		lib := e.library(retry)
		if lib == nil {
			return withheld
		}
		if retry.Dead == model.CountUnset {
			if !lib.apply(lib.count) {
				return withheld
			}
			return chooses("Allow 3 attempts")
		}
		a := e.attempt(c, retry)
		if a == nil || a.err == nil || a.launch != lib.call {
			return withheld
		}
		// The branch that handles the call's error.
		for branch := range all[*ast.IfStmt](a.body) {
			test, ok := branch.Cond.(*ast.BinaryExpr)
			list := branch.Body.List
			if !ok || test.Op != token.NEQ || e.variable(test.X) != a.err || len(list) == 0 {
				continue
			}
			p := point{last: list[len(list)-1]}
			if o := e.outcome(a, p); o.failed && o.own && branch.End() > a.call.End() {
				return e.passOn(lib, retry.Dead, p.last, a.err.Name())
			}
		}
		return withheld
	}
}

// passOn makes the last statement of the branch for a failure hand that failure to the library.
func (e *Editor) passOn(lib *library, death model.Death, last ast.Stmt, err string) Label {
	ret, _ := last.(*ast.ReturnStmt)
	var value ast.Expr
	if ret != nil && len(ret.Results) > 0 {
		value = ret.Results[len(ret.Results)-1]
	}
	switch {
	case death == model.NeverMarked && lib.retryable != "" && value != nil && !e.Info.Types[value].IsNil():
		e.Wrap(value, e.Import(last.Pos(), lib.pkg)+"."+lib.retryable+"(", ")")
		return chooses("Mark the call's error as retryable")
	case death != model.Swallowed || lib.permanent == "":
		return withheld
	case value != nil && e.Info.Types[value].IsNil():
		e.Replace(value, err)
	case !leaves([]ast.Stmt{last}) && e.failure(last, err) != "":
		e.After(last, "%s", e.failure(last, err))
	}
	return chooses("Return the error, so that the call is repeated")
}

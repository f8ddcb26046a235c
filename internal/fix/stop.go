package fix

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/model"
)

// A test picks failures. Each half spells a condition, and is nil if it picks none.
type test struct {
	onError  func(near ast.Node, err string) string
	onStatus func(near ast.Node, code string) string
}

var unknownLabel = chooses("Stop repeating the write once it may have taken effect")

// StopAfterUnknown keeps a retry from repeating a write that may have taken effect.
func StopAfterUnknown(c *model.Call, l model.Layer) Cure {
	return func(e *Editor) Label {
		a := e.attempt(c, l.Policy)
		if a == nil || l.Repeat.Later != nil || c.Transaction > 0 {
			return withheld
		}
		only := ""
		if !e.servesOnly(a, c, l) {
			// A loop that sends any request can tell the writes by their method.
			if a.resp == nil || len(a.call.Args) != 1 || e.variable(a.call.Args[0]) == nil || !is(e.Info.TypeOf(a.call.Args[0]), "net/http.Request") || !a.isLoop() || spans(a.root, e.variable(a.call.Args[0]).Pos()) {
				return withheld
			}
			only = fmt.Sprintf("(%s.Method == %s.MethodPost || %[1]s.Method == %[2]s.MethodPatch) && ", e.Text(a.call.Args[0]), e.Import(a.call.Pos(), "net/http"))
		}
		if !e.stop(a, l, test{
			func(near ast.Node, err string) string { return only + e.resil(near) + ".IsOutcomeUnknown(" + err + ")" },
			func(_ ast.Node, code string) string { return only + code + " >= 500" },
		}) {
			return withheld
		}
		return unknownLabel
	}
}

// StopRequest is StopAfterUnknown for one request of a resty client that repeats after any error.
func StopRequest(c *model.Call, l model.Layer) Cure {
	return func(e *Editor) Label {
		send := e.call(c.Sent)
		// A condition can only add to the client's own, so that must have none.
		if !e.calls(send, resty, "Post Patch") || l.Form != model.Wrapper || !e.calls(e.pass.Node(l.Built), resty, "New*") || slices.ContainsFunc(e.pass.Analysis.Files, func(f *ast.File) bool {
			return has(f, func(call *ast.CallExpr) bool {
				return e.calls(call, resty, "AddRetry*Condition") && is(e.Info.TypeOf(call), resty+".Client") || within(call, send) && e.calls(call, resty, "AddRetryCondition")
			})
		}) || l.Repeat.After&catalog.Statuses != 0 {
			return withheld
		}
		e.chainBefore(send, "AddRetryCondition("+block("func(_ *"+e.Import(send.Pos(), resty)+".Response, err error) bool",
			"return err != nil && !"+e.resil(send)+".IsOutcomeUnknown(err)")+")")
		return unknownLabel
	}
}

// servesOnly reports whether an attempt is there for this write, so that no read loses its retry.
func (e *Editor) servesOnly(a *attempt, c *model.Call, l model.Layer) bool {
	if _, handed := typeutil.Callee(e.Info, a.call).(*types.Var); handed || c.Chooser != nil && c.Chooser.Depth < min(a.depth, l.At.Depth) {
		return false
	}
	return !slices.ContainsFunc(e.pass.Calls, func(other *model.Call) bool {
		return other.Seen() && other.Safety != model.Unsafe && slices.ContainsFunc(other.At.Chain(), func(at *model.Place) bool { return e.pass.Node(at) == a.call })
	})
}

// StopAfterPermanent keeps a retry from repeating a status that cannot heal.
func StopAfterPermanent(c *model.Call, l model.Layer) Cure {
	return func(e *Editor) Label {
		a := e.attempt(c, l.Policy)
		// A refreshed credential makes a 401 worth repeating.
		if a == nil || l.Repeat.Renewed&catalog.Permanent != 0 {
			return withheld
		}
		var t test
		switch {
		case c.Protocol == catalog.HTTP && a.resp != nil:
			t.onStatus = func(near ast.Node, code string) string {
				return fmt.Sprintf("%s >= 400 && !%s.IsTransientStatus(%[1]s)", code, e.resil(near))
			}
		case c.Protocol == catalog.GRPC && a.call == e.call(c.Sent):
			t.onError = func(near ast.Node, err string) string {
				var tests []string
				for o := range catalog.Permanent.All() {
					if code := "code == " + e.Import(near.Pos(), grpcCodes) + "." + o.Traits().CodeName; !slices.Contains(tests, code) {
						tests = append(tests, code)
					}
				}
				return "code := " + e.Import(near.Pos(), grpcStatus) + ".Code(" + err + "); " + strings.Join(tests, " ||\n\t")
			}
			if a.err != nil && a.err.Name() == "code" || e.Lookup("code", a.body.Rbrace) != nil {
				return withheld
			}
		default:
			return withheld // the status is hidden in an error of the user's own
		}
		if !e.stop(a, l, t) {
			return withheld
		}
		return chooses("Stop after a failure that cannot heal")
	}
}

// StopWhenRejected keeps a retry from repeating a call that its own breaker has rejected.
func StopWhenRejected(c *model.Call, l model.Layer) Cure {
	return func(e *Editor) Label {
		var guards []*model.Policy
		for _, inner := range c.Stack[slices.Index(c.Stack, l)+1:] {
			if l.Repeat.Sure()&catalog.Rejection(inner.Kind) != 0 {
				guards = append(guards, inner.Policy)
			}
		}
		if len(guards) != 1 {
			return withheld
		}
		if e.abortOnRejection(l.Policy, guards[0]) {
			return mends("Stop when the call is rejected")
		}
		a, guard := e.attempt(c, l.Policy), e.call(guards[0].At)
		if a == nil || guard != a.call || e.rejection(guard) == nil || !e.stop(a, l, test{onError: e.rejection(guard)}) {
			return withheld
		}
		return mends("Stop when the circuit is open")
	}
}

// rejection returns the test for the error with which a breaker's call is refused, or nil.
func (e *Editor) rejection(guard *ast.CallExpr) func(ast.Node, string) string {
	pkg, _ := e.callee(guard)
	name := rejections[pkg]
	if name == "" {
		return nil
	}
	return func(near ast.Node, err string) string {
		return fmt.Sprintf("%s.Is(%s, %s.%s)", e.Import(near.Pos(), "errors"), err, e.Import(near.Pos(), pkg), name)
	}
}

// abortOnRejection tells a retry policy of failsafe-go not to repeat the rejections of another policy.
func (e *Editor) abortOnRejection(retry, guard *model.Policy) bool {
	pkg := failsafePackages[guard.Kind]
	if retry.Library != failsafeName || guard.Library != failsafeName || rejections[pkg] == "" {
		return false
	}
	build := e.builder(retry)
	if build != nil && !has(build, func(id *ast.Ident) bool { return id.Name == rejections[pkg] }) {
		e.chainBefore(build, "AbortOnErrors("+e.Import(build.Pos(), pkg)+"."+rejections[pkg]+")")
	}
	return build != nil
}

// chainBefore adds methods to a chain of calls, before the given one.
func (e *Editor) chainBefore(call *ast.CallExpr, methods ...string) {
	sel, dot := call.Fun.(*ast.SelectorExpr), "."
	if strings.Contains(e.TextOf(sel, sel.X.End(), sel.Sel.Pos()), "\n") {
		dot = ".\n"
	}
	e.Insert(sel.Sel.Pos(), strings.Join(methods, dot)+dot)
}

// stop makes the failures that a test picks the last of a retry.
func (e *Editor) stop(a *attempt, l model.Layer, t test) bool {
	if a.isLoop() {
		return !a.primed && e.stopLoop(a, t)
	}
	permanent := e.permanent(a, l.Policy)
	return permanent != nil && e.stopClosure(a, t, permanent)
}

func (e *Editor) stopLoop(a *attempt, t test) bool {
	for _, p := range e.repeats(a) {
		conds, ok := e.conditions(a, p, t)
		if !ok {
			return false
		}
		var guards []string
		for _, c := range conds {
			end := e.giveUp(a, p, c.err)
			if end == "" {
				return false
			}
			guards = append(guards, block("if "+c.text, end))
		}
		if len(guards) > 0 {
			e.put(p, strings.Join(guards, "\n"))
		}
	}
	return true
}

// A condition picks failures at one point, and can spell them as an error.
type condition struct {
	text string
	err  func() string
}

// conditions returns what must be tested at a point, and whether that catches all that the test picks.
func (e *Editor) conditions(a *attempt, p point, t test) (conds []condition, ok bool) {
	o, near := e.outcome(a, p), p.near()
	switch {
	case a.err == nil:
		return nil, false
	case a.resp == nil && (!o.own || !o.failed && len(e.results(a.call)) != 1):
		return nil, false // the failure may show in some other result
	case !o.answered && !o.own:
		return nil, false
	}
	if t.onError != nil && (!o.answered || o.failed) {
		conds = append(conds, condition{t.onError(near, a.err.Name()), a.err.Name})
	}
	if t.onStatus == nil || a.resp == nil || o.failed {
		return conds, true
	}
	if !e.Visible(a.resp, p.pos()) {
		return nil, false
	}
	text := t.onStatus(near, a.resp.Name()+".StatusCode")
	if !o.answered {
		text = a.err.Name() + " == nil && " + text
	}
	return append(conds, condition{text, func() string { return e.statusError(near, a.resp) }}), true
}

func (e *Editor) statusError(near ast.Node, resp *types.Var) string {
	return e.Import(near.Pos(), "fmt") + `.Errorf("unexpected status %s", ` + resp.Name() + ".Status)"
}

// stopClosure marks as permanent what a function literal returns after the failures that a test picks.
func (e *Editor) stopClosure(a *attempt, t test, permanent func(ast.Node, string) string) bool {
	for ret := range e.returns(a) {
		if len(ret.Results) == 1 && within(a.call, ret.Results[0]) { // return call(), or return check(call())
			if t.onError == nil {
				return false
			}
			values := e.resultNames(ret, len(e.results(ret.Results[0])))
			e.Splice(ret.Pos(), ret.Results[0].Pos(), strings.Join(values, ", ")+" := ")
			e.After(ret, "%s", finish(values, t.onError(ret, values[len(values)-1]), permanent(ret, values[len(values)-1])))
			continue
		}
		if len(ret.Results) == 0 || within(a.call, ret) {
			return false
		}
		last := ret.Results[len(ret.Results)-1]
		switch {
		case e.Info.Types[last].IsNil() || e.isMarked(last):
			continue
		case e.variable(last) == nil && !e.isNewError(last):
			// A later step, such as decoding, unless it is what judges the reply.
			if has(last, func(call *ast.CallExpr) bool {
				return slices.ContainsFunc(call.Args, func(arg ast.Expr) bool {
					return a.resp != nil && e.variable(arg) == a.resp || a.err != nil && e.variable(arg) == a.err
				})
			}) {
				return false
			}
			continue
		}
		p := point{next: ret}
		// Where the error itself is returned, no other result can hold the failure.
		conds, ok := e.conditions(a, p, t)
		if a.err != nil && e.variable(last) == a.err && e.outcome(a, p).own {
			if t.onError == nil {
				continue
			}
			conds, ok = []condition{{text: t.onError(ret, a.err.Name())}}, true
		}
		if !ok || len(conds) > 1 || len(conds) == 1 && t.onStatus != nil && e.variable(last) != nil && e.variable(last) != a.err {
			return false
		}
		switch {
		case len(conds) == 0 || e.outcome(a, p).answered && !e.outcome(a, p).failed && e.variable(last) != nil:
		case slices.ContainsFunc(e.facts(a, p), func(f fact) bool { return f.holds && types.ExprString(f.cond) == conds[0].text }):
			e.Replace(last, permanent(ret, e.Text(last)))
		default:
			e.Before(ret, "%s", block("if "+conds[0].text, e.TextOf(ret, ret.Pos(), last.Pos())+permanent(ret, e.Text(last))))
		}
	}
	return true
}

// returns yields the return statements of a function literal that may follow its call.
func (e *Editor) returns(a *attempt) func(func(*ast.ReturnStmt) bool) {
	return func(yield func(*ast.ReturnStmt) bool) {
		for ret := range all[*ast.ReturnStmt](a.body) {
			if e.function(ret).Node == a.root && ret.End() >= a.call.End() && !yield(ret) {
				return
			}
		}
	}
}

// resultNames returns new names for the values that a return statement passes on.
func (e *Editor) resultNames(ret ast.Stmt, count int) []string {
	var names []string
	for range count - 1 {
		names = append(names, e.Local(ret, "result", "value"))
	}
	// Nothing follows a return, so it may hide an err from further out.
	if err := e.Lookup("err", ret.Pos()); err != nil && err.Parent() == e.Info.Scopes[e.Syntax].Innermost(ret.Pos()) {
		return append(names, e.Local(ret, "failure"))
	}
	return append(names, "err")
}

// finish returns the statements that return values, with another error if a condition holds.
func finish(values []string, cond, otherwise string) string {
	other := append(slices.Clone(values[:len(values)-1]), otherwise)
	return block("if "+cond, "return "+strings.Join(other, ", ")) + "\nreturn " + strings.Join(values, ", ")
}

func (e *Editor) isNewError(x ast.Expr) bool {
	return e.calls(x, "errors fmt github.com/pkg/errors", "New Errorf") || literal(x) != nil
}

func (e *Editor) isMarked(x ast.Expr) bool {
	return slices.ContainsFunc(retriers, func(r retrier) bool { return r.permanent != "" && e.calls(x, r.packages, r.permanent) })
}

// permanent returns how an attempt tells its library not to repeat an error, or nil.
func (e *Editor) permanent(a *attempt, retry *model.Policy) func(ast.Node, string) string {
	lib := e.library(retry)
	if lib == nil || lib.call != a.launch || lib.permanent == "" || lib.overrule != "" && (lib.isOpenEnded() || lib.find(lib.overrule) != nil) {
		return nil
	}
	return func(near ast.Node, err string) string {
		return e.Import(near.Pos(), lib.pkg) + "." + lib.permanent + "(" + err + ")"
	}
}

// DropPermanentCodes takes the gRPC codes that cannot heal out of an interceptor's list.
func DropPermanentCodes(retry *model.Policy) Cure {
	return func(e *Editor) Label {
		lib := e.library(retry)
		if lib == nil || lib.find("WithCodes") == nil || lib.find("WithCodes").Ellipsis.IsValid() {
			return withheld
		}
		list := lib.find("WithCodes").Args
		var kept []string
		for _, code := range list {
			n, ok := e.integer(code)
			if !ok {
				return withheld
			}
			if catalog.Where(func(t *catalog.Traits) bool { return int64(t.Code) == n })&catalog.Permanent == 0 {
				kept = append(kept, e.Text(code))
			}
		}
		if len(kept) == 0 || len(kept) == len(list) {
			return withheld
		}
		e.Splice(list[0].Pos(), list[len(list)-1].End(), strings.Join(kept, ", "))
		return chooses("Stop repeating the codes that cannot heal")
	}
}

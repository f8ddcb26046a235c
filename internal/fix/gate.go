package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/model"
)

// A gate is a permit that the code takes by hand.
//
//	if err := slots.Acquire(ctx, 1); err != nil { return err }
//	defer slots.Release(1)
type gate struct {
	take    *ast.CallExpr
	check   *ast.IfStmt
	release *ast.DeferStmt
}

// gate returns the limiter or semaphore of a layer, if its permit pays for nothing but the retry.
func (e *Editor) gate(outer, retry model.Layer) *gate {
	g := &gate{take: e.call(outer.At)}
	isSemaphore := e.calls(g.take, "golang.org/x/sync/semaphore", "Acquire")
	if !isSemaphore && !e.calls(g.take, "golang.org/x/time/rate", "Wait") || !e.guardsOnly(outer, retry) {
		return nil
	}
	if g.check, _ = e.statement(g.take).(*ast.IfStmt); g.check == nil || !e.passesOn(g.check) {
		return nil
	}
	if init, ok := g.check.Init.(*ast.AssignStmt); !ok || init.Tok != token.DEFINE || init.Rhs[0] != g.take {
		return nil
	}
	if list, i := e.siblings(g.check); isSemaphore {
		if i+1 < len(list) {
			g.release, _ = list[i+1].(*ast.DeferStmt)
		}
		if g.release == nil || !e.calls(g.release.Call, "golang.org/x/sync/semaphore", "Release") {
			return nil
		}
	}
	return g
}

// passesOn reports whether a statement does nothing but return an error as it is.
func (e *Editor) passesOn(check *ast.IfStmt) bool {
	test, ok := check.Cond.(*ast.BinaryExpr)
	if !ok || test.Op != token.NEQ || check.Else != nil || len(check.Body.List) != 1 {
		return false
	}
	ret, ok := check.Body.List[0].(*ast.ReturnStmt)
	return ok && len(ret.Results) > 0 && e.variable(test.X) != nil && e.variable(ret.Results[len(ret.Results)-1]) == e.variable(test.X)
}

func passes(c *model.Call, l model.Layer) bool {
	return slices.ContainsFunc(c.Stack, func(other model.Layer) bool { return other.Kind == l.Kind && other.At.Site() == l.At.Site() })
}

// guardsOnly reports whether all the calls that pass a policy are those of one retry.
func (e *Editor) guardsOnly(outer, retry model.Layer) bool {
	return retry.Kind == catalog.Retries && !slices.ContainsFunc(e.pass.Calls, func(c *model.Call) bool {
		return c.Seen() && passes(c, outer) && !slices.ContainsFunc(c.Stack, func(l model.Layer) bool {
			return l.Kind == catalog.Retries && (l.At.Site() == retry.At.Site() || retry.Form == model.Wrapper && l.Built.Site() == retry.Built.Site())
		})
	})
}

// PermitPerAttempt moves a limiter's permit or a semaphore's slot into the attempt.
func PermitPerAttempt(c *model.Call, outer, inner model.Layer) Cure {
	return func(e *Editor) Label {
		g, a := e.gate(outer, inner), e.attempt(c, inner.Policy)
		start := e.start(a, c, inner)
		if g == nil || start == nil || outer.At.Depth > c.At.Depth {
			return withheld
		}
		top := a.body.List[0]
		moved := []ast.Node{g.take}
		if g.release != nil {
			moved = append(moved, g.release)
		}
		for _, n := range moved {
			if e.Parent(g.check) == e.Parent(start) && e.portable(n, top.Pos(), e.Decl(top)) {
				continue
			}
			if e.Decl(g.check) == e.Decl(top) || !e.isPassedDown(n, e.call(c.At.Chain()[outer.At.Depth]), top) {
				return withheld
			}
		}
		err := e.Text(g.check.Init.(*ast.AssignStmt).Lhs[0])
		switch permanent := e.permanent(a, inner.Policy); {
		case permanent != nil:
			err = permanent(top, err)
		case !a.isLoop() || g.release != nil || !e.endsFunction(a.root): // a loop cannot defer
			return withheld
		}
		end := e.failure(top, err)
		if end == "" {
			return withheld
		}
		e.Cut(g.check)
		text := e.Comment(g.check) + block("if "+e.Text(g.check.Init)+"; "+e.Text(g.check.Cond), end)
		if g.release != nil {
			text += "\n" + e.Cut(g.release)
		}
		e.Before(top, "%s", text)
		return mends("Take a permit for each attempt")
	}
}

// isPassedDown reports whether code means the same at a statement of the function that a call, and only that call, leads to.
func (e *Editor) isPassedDown(code ast.Node, call *ast.CallExpr, at ast.Stmt) bool {
	decl, ok := e.Decl(at).(*ast.FuncDecl)
	if !ok || call == nil || decl.Name.IsExported() || e.Parent(e.statement(call)) != e.function(code).body {
		return false
	}
	fn, uses := e.Info.Defs[decl.Name].(*types.Func), 0
	for _, obj := range e.Info.Uses {
		if obj.Name() == fn.Name() && obj.Pkg() == e.Pkg { // an interface's method too
			uses++
		}
	}
	if uses != 1 || len(e.Uses(fn)) != 1 || !within(e.Uses(fn)[0], call.Fun) || fn.Signature().Params().Len() != len(call.Args) {
		return false
	}
	given := map[types.Object]*types.Var{}
	if recv := fn.Signature().Recv(); recv != nil {
		given[recv] = e.variable(receiver(call))
	}
	for i, arg := range call.Args {
		given[fn.Signature().Params().At(i)] = e.variable(arg)
	}
	return !has(code, func(id *ast.Ident) bool {
		obj := e.Info.Uses[id]
		if obj == nil || obj.Parent() == nil || e.Visible(obj, at.Pos()) {
			return false
		}
		there, _ := e.Lookup(id.Name, at.Pos()).(*types.Var)
		return there == nil || given[there] != obj || e.changed(there, decl) || e.changed(given[there], e.Decl(call))
	})
}

// LimitEachRequest moves a limiter into the hook that a resty client runs before every attempt.
func LimitEachRequest(outer, inner model.Layer) Cure {
	return func(e *Editor) Label {
		g, built := e.gate(outer, inner), e.call(inner.Built)
		if g == nil || g.release != nil || !e.calls(built, resty, "New*") || slices.ContainsFunc(e.pass.Calls, func(c *model.Call) bool {
			return c.Seen() && !passes(c, outer) && slices.ContainsFunc(c.Stack, func(l model.Layer) bool { return l.Built.Site() == inner.Built.Site() })
		}) {
			return withheld
		}
		// The client and the limiter are fields of one value: c.rest = resty.New(), and c.pace.Wait(ctx).
		def, _ := e.statement(built).(*ast.AssignStmt)
		limiter, _ := receiver(g.take).(*ast.SelectorExpr)
		if def == nil || limiter == nil || len(def.Lhs) != 1 || !is(e.Info.TypeOf(def.Lhs[0]), resty+".Client") {
			return withheld
		}
		client, _ := def.Lhs[0].(*ast.SelectorExpr)
		if client == nil || client.Sel.IsExported() || e.variable(client.X) == nil || e.assigned(e.variable(client.X), e.Decl(def)) || !types.Identical(e.Info.TypeOf(client.X), e.Info.TypeOf(limiter.X)) {
			return withheld
		}
		if _, shared := e.Info.TypeOf(client.X).(*types.Pointer); !shared {
			return withheld
		}
		pkg, req := e.Import(def.Pos(), resty), e.Local(def, "r", "req")
		hook := block("func(_ *"+pkg+".Client, "+req+" *"+pkg+".Request) error", "return "+e.Text(client.X)+"."+limiter.Sel.Name+".Wait("+req+".Context())")
		e.Cut(g.check)
		e.After(def, "%s%s.OnBeforeRequest(%s)", e.Comment(g.check), e.Text(client), hook)
		return mends("Take a permit for each attempt")
	}
}

// RecordEachAttempt asks a two-step breaker before every attempt of a loop, and tells it of each.
//
//	done, err := breaker.Allow()
//	if err != nil { return err }
//	for … { err = call() … }
//	done(err)
func RecordEachAttempt(c *model.Call, outer, inner model.Layer) Cure {
	return func(e *Editor) Label {
		allow, a := e.call(outer.At), e.loopAttempt(c, inner.Policy)
		if a == nil || a.primed || a.err == nil || !e.calls(allow, "github.com/sony/gobreaker github.com/sony/gobreaker/v2", "Allow") || !e.guardsOnly(outer, inner) {
			return withheld
		}
		list, i := e.siblings(a.root)
		if i < 2 || i+1 >= len(list) || e.Parent(allow) != list[i-2] {
			return withheld
		}
		ask, _ := list[i-2].(*ast.AssignStmt)
		check, _ := list[i-1].(*ast.IfStmt)
		tell, _ := list[i+1].(*ast.ExprStmt)
		send, _ := e.statement(a.call).(*ast.AssignStmt)
		if ask == nil || check == nil || tell == nil || send == nil || check.Init != nil || !e.passesOn(check) {
			return withheld
		}
		done, refusal := e.variable(ask.Lhs[0]), e.variable(ask.Lhs[1])
		if done == nil || refusal == nil || len(e.Uses(done)) != 1 || !within(e.Uses(done)[0], tell) || !e.portable(allow, send.Pos(), a.root) ||
			e.Lookup(done.Name(), send.End()) != done || has(tell, func(id *ast.Ident) bool { v := e.variable(id); return v != nil && v != done && v != a.err }) ||
			has(&ast.BlockStmt{List: list[i+2:]}, func(*ast.ExprStmt) bool { return true }) {
			return withheld
		}
		name := e.Local(send, "refused", "refusal")
		text := e.Comment(ask) + done.Name() + ", " + name + " := " + e.Text(allow) + "\n" + e.Comment(check) + block("if "+name+" != nil", e.failure(send, name))
		if spans(ask, refusal.Pos()) { // the loop goes on using it
			if refusal != a.err {
				return withheld
			}
			e.Replace(ask, "var "+refusal.Name()+" error")
		} else {
			e.Cut(ask)
		}
		e.Cut(check)
		e.Before(send, "%s", text)
		e.After(send, "%s", e.Cut(tell))
		return mends("Ask the breaker before each attempt")
	}
}

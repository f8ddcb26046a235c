package fix

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/passes/model"
)

var (
	backoffLabel = chooses("Wait between attempts, with backoff and jitter")
	jitterLabel  = mends("Add jitter to the wait")
	contextLabel = mends("Let the context interrupt the wait")
	capLabel     = chooses("Give up after 10 attempts")
)

// Backoff makes a hand-written loop wait before each repeat.
func Backoff(c *model.Call, l model.Layer) Cure {
	return func(e *Editor) Label {
		a := e.loopAttempt(c, l.Policy)
		if a == nil {
			return withheld
		}
		counter, first := e.count(a.root)
		e.waitFirst(a, counter, first)
		return backoffLabel
	}
}

// waitFirst waits at the top of a loop, which every repeat passes and the last attempt is not followed by.
func (e *Editor) waitFirst(a *attempt, counter string, first int64) {
	top := a.body.List[0]
	failed := fmt.Sprintf("%s-%d", counter, first+1)
	if a.primed {
		failed = counter
	}
	wait := func(ctx string) string { return fmt.Sprintf("%s.Wait(%s, %s)", e.resil(top), ctx, failed) }
	var text string
	switch ctx := e.context(top, a.root); {
	case ctx == "":
		text = "_ = " + wait(e.Import(top.Pos(), "context")+".Background()") + " // fails only if the context ends"
	case e.endsFunction(a.root) && e.failure(top, "err") != "":
		text = block("if err := "+wait(ctx)+"; err != nil", e.failure(top, "err"))
	case e.runsOut(a.root):
		text = block("if "+wait(ctx)+" != nil", "break")
	default:
		e.Withhold()
	}
	if !a.primed {
		text = block(fmt.Sprintf("if %s > %d", counter, first), text)
	}
	e.Before(top, "%s", text)
}

// KeepSchedule moves a schedule that is made in every round out of the loop.
func KeepSchedule(c *model.Call, l model.Layer) Cure {
	return func(e *Editor) Label {
		a := e.loopAttempt(c, l.Policy)
		if a == nil || e.statement(a.root) != a.root {
			return withheld
		}
		for _, s := range a.body.List {
			def, ok := s.(*ast.AssignStmt)
			if !ok || len(def.Lhs) != 1 {
				continue
			}
			v := e.variable(def.Lhs[0])
			if only, value := e.definition(v); only != def || !hasMember(v.Type(), "NextBackOff", "ForAttempt") || !e.portable(value, a.root.Pos(), a.root) || !e.isFree(v, a.root) {
				continue
			}
			if e.changed(v, a.root) || !e.Claim(a.root, v.Name()) {
				return withheld
			}
			text := e.Cut(def)
			if hasMember(v.Type(), "MaxElapsedTime") && !has(a.body, func(id *ast.Ident) bool { return id.Name == "Stop" }) {
				text += "\n" + v.Name() + ".MaxElapsedTime = 0 // or else it would stop waiting in the end"
			}
			e.Before(a.root, "%s", text)
			return mends("Keep the backoff outside the loop")
		}
		return withheld
	}
}

// isFree reports whether a variable can be declared just before a statement without hiding or clashing with another.
func (e *Editor) isFree(v *types.Var, stmt ast.Node) bool {
	return e.Lookup(v.Name(), stmt.Pos()) == nil && !has(e.Decl(stmt), func(id *ast.Ident) bool {
		obj := e.Info.ObjectOf(id)
		return id.Name == v.Name() && obj != v && (obj == nil || obj.Parent() != nil)
	})
}

// IsOwnWait reports whether a retry's wait is its own, and not that of something in its attempt.
func IsOwnWait(l model.Layer) bool { return l.Repeat.Wait.At.Depth <= l.At.Depth }

// pause returns the call of time.Sleep, or of its like, that is a hand-written retry's wait.
func (e *Editor) pause(l model.Layer) (call *ast.CallExpr, duration ast.Expr) {
	if l.Form != model.Loop && l.Form != model.Recursion || l.Repeat.Wait.At.Frame != l.At.Frame {
		return nil, nil
	}
	for call := range all[*ast.CallExpr](e.node(l.Repeat.Wait.At)) {
		if e.calls(call, "time", "Sleep After") && !e.isTimeLimit(call) || e.calls(call, resilPackage, "Sleep") {
			return call, call.Args[len(call.Args)-1]
		}
	}
	return nil, nil
}

// isTimeLimit reports whether a timer is that of a select's case that returns.
func (e *Editor) isTimeLimit(timer *ast.CallExpr) bool {
	clause, ok := e.Parent(e.Parent(e.Parent(timer))).(*ast.CommClause)
	if !ok || len(clause.Body) == 0 {
		return false
	}
	_, returns := clause.Body[len(clause.Body)-1].(*ast.ReturnStmt)
	return returns
}

// pauses returns all such calls in a retry's loop.
func (e *Editor) pauses(l model.Layer) []*ast.CallExpr {
	first, _ := e.pause(l)
	loop := e.node(l.At)
	if first == nil || loopBody(loop) == nil {
		return slices.DeleteFunc([]*ast.CallExpr{first}, func(call *ast.CallExpr) bool { return call == nil })
	}
	var calls []*ast.CallExpr
	for call := range all[*ast.CallExpr](loop) {
		if call == first || e.calls(call, "time", "Sleep") && e.repeater(call) == loop {
			calls = append(calls, call)
		}
	}
	return calls
}

// Jitter adds jitter to the waits of a hand-written retry.
func Jitter(l model.Layer) Cure {
	return func(e *Editor) Label {
		for _, call := range e.pauses(l) {
			e.Wrap(call.Args[len(call.Args)-1], e.resil(call)+".Jitter(", ")")
		}
		return jitterLabel
	}
}

// Interruptible lets a context end a hand-written retry's sleeps, and skips one that follows the last attempt.
func Interruptible(l model.Layer) Cure {
	return func(e *Editor) Label {
		wait, loop := l.Repeat.Wait, e.node(l.At)
		deaf := wait.Deaf && l.HasContext
		if loopBody(loop) == nil {
			return withheld
		}
		for _, call := range e.pauses(l) {
			stmt, ok := e.Parent(call).(*ast.ExprStmt)
			if _, i := e.siblings(stmt); !ok || i < 0 || !e.calls(call, "time", "Sleep") {
				return withheld
			}
			// The duration is left in place, for the fix that adds jitter.
			const hole = "\x00"
			text := e.Text(call.Fun) + "(" + hole + ")"
			if deaf {
				ctx := e.context(stmt, loop)
				end := e.failure(stmt, ctx+".Err()")
				if ctx == "" || end == "" || !e.endsFunction(loop) || e.holdsAcross(stmt, loop) {
					return withheld
				}
				text = "select {\ncase <-" + ctx + ".Done():\n\t" + end + "\ncase <-" + e.Import(stmt.Pos(), "time") + ".After(" + hole + "):\n}"
			}
			if wait.AfterLast {
				text = block("if "+e.notLast(loop, stmt), text)
			}
			before, after, _ := strings.Cut(text, hole)
			e.Splice(call.Pos(), call.Args[0].Pos(), before)
			e.Splice(call.Args[0].End(), call.End(), after)
		}
		if deaf {
			return contextLabel
		}
		return mends("Do not wait after the last attempt")
	}
}

// holdsAcross reports whether something is closed, unlocked or cancelled after a statement in a loop.
func (e *Editor) holdsAcross(stmt ast.Stmt, loop ast.Node) bool {
	return has(loop, func(s *ast.ExprStmt) bool {
		call, ok := s.X.(*ast.CallExpr)
		if !ok || s.Pos() < stmt.End() {
			return false
		}
		list, i := e.siblings(stmt)
		_, name := e.callee(call)
		return slices.Contains(list[i:], ast.Stmt(s)) && slices.Contains([]string{"", "Close", "Unlock", "RUnlock", "Release", "Rollback", "Done"}, name)
	})
}

// notLast returns the condition that a counted loop has another round.
func (e *Editor) notLast(loop, at ast.Node) string {
	v, _ := e.counter(loop)
	var limit ast.Expr
	op := token.LSS
	switch loop := loop.(type) {
	case *ast.RangeStmt:
		if isInt(e.Info.TypeOf(loop.X)) {
			limit = loop.X
		}
	case *ast.ForStmt:
		if test, ok := loop.Cond.(*ast.BinaryExpr); ok && v != nil && e.variable(test.X) == v {
			limit, op = test.Y, test.Op
		}
	}
	if limit == nil || op != token.LSS && op != token.LEQ || v != nil && !e.Visible(v, at.Pos()) || !e.portable(limit, at.Pos(), loop) ||
		has(limit, func(call *ast.CallExpr) bool { _, name := e.callee(call); return name != "" }) {
		e.Withhold()
		return ""
	}
	var name string
	if v != nil {
		name = v.Name()
	} else {
		name, _ = e.count(loop)
	}
	if op == token.LSS {
		name += "+1"
	}
	return name + " < " + e.Text(limit)
}

// LeaveOnCancel mends a break that leaves only the select, where the loop was meant.
func LeaveOnCancel(c *model.Call, l model.Layer) Cure {
	return func(e *Editor) Label {
		a := e.loopAttempt(c, l.Policy)
		if a == nil || !e.endsFunction(a.root) {
			return withheld
		}
		for clause := range all[*ast.CommClause](a.body) {
			if clause.Comm == nil || len(clause.Body) == 0 || e.repeater(clause) != a.root {
				continue
			}
			jump, ok := clause.Body[len(clause.Body)-1].(*ast.BranchStmt)
			for done := range all[*ast.CallExpr](clause.Comm) {
				if ok && jump.Tok == token.BREAK && jump.Label == nil && e.calls(done, "context", "Done") {
					if end := e.failure(jump, e.Text(receiver(done))+".Err()"); end != "" {
						e.Replace(jump, end)
						return mends("Return when the context ends")
					}
				}
			}
		}
		return withheld
	}
}

// Cap makes a hand-written loop give up, and wait between attempts if it does not.
func Cap(c *model.Call, l model.Layer) Cure {
	return func(e *Editor) Label {
		a := e.loopAttempt(c, l.Policy)
		if a == nil || !e.endsFunction(a.root) || len(e.repeats(a)) == 0 {
			return withheld
		}
		counter, first := e.count(a.root)
		for _, p := range e.repeats(a) {
			var err string
			switch o := e.outcome(a, p); {
			case o.failed:
				err = a.err.Name()
			case o.answered && a.resp != nil && e.Visible(a.resp, p.pos()):
				err = e.statusError(p.near(), a.resp)
			default:
				err = e.Import(p.pos(), "errors") + `.New("gave up after 10 attempts")`
			}
			end := e.failure(p.near(), err)
			if end == "" {
				return withheld
			}
			e.put(p, block(fmt.Sprintf("if %s >= %d", counter, first+9), end))
		}
		if l.Repeat.Wait == nil {
			e.waitFirst(a, counter, first)
		}
		return capLabel
	}
}

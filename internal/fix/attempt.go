package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/resilvet/resilvet/passes/model"
)

// An attempt is the syntax that one round of a retry runs: the body of a loop, or of a function literal.
type attempt struct {
	root ast.Node
	body *ast.BlockStmt
	// launch is the loop, or the call that is handed the literal.
	launch ast.Node
	// call leads to the effect, and depth is its place in the chain of calls.
	call  *ast.CallExpr
	depth int
	// err and resp hold what call returned, where they are not nil.
	err, resp *types.Var
	// primed says that the first attempt is made before the loop.
	primed bool
}

func (a *attempt) isLoop() bool { return a.root == a.launch }

// attempt returns the attempt in which a retry makes a call, if that is written in this file.
func (e *Editor) attempt(c *model.Call, retry *model.Policy) *attempt {
	chain := c.At.Chain()
	if retry.Form != model.Loop && retry.Form != model.Callback || retry.At.Depth >= len(chain) || chain[retry.At.Depth].Frame != retry.At.Frame {
		return nil
	}
	for depth := retry.At.Depth + 1; depth < len(chain); depth++ {
		fn := e.function(e.node(chain[depth]))
		if fn == nil {
			continue
		}
		launch := e.handedTo(fn.Node)
		if launch != nil && slices.ContainsFunc(chain[:retry.At.Depth+1], func(at *model.Place) bool { return e.call(at) == launch }) {
			return e.newAttempt(fn.Node, fn.body, launch, chain[depth])
		}
	}
	return e.loopAttempt(c, retry)
}

// loopAttempt is attempt for the body of a hand-written loop, whatever function it is handed.
func (e *Editor) loopAttempt(c *model.Call, retry *model.Policy) *attempt {
	loop, chain := e.node(retry.At), c.At.Chain()
	if retry.Form != model.Loop || loopBody(loop) == nil || retry.At.Depth >= len(chain) {
		return nil
	}
	return e.newAttempt(loop, loopBody(loop), loop, chain[retry.At.Depth])
}

func (e *Editor) newAttempt(root ast.Node, body *ast.BlockStmt, launch ast.Node, at *model.Place) *attempt {
	a := &attempt{root: root, body: body, launch: launch, call: e.call(at), depth: at.Depth}
	if a.call == nil || !within(a.call, body) || e.repeater(a.call) != root {
		return nil
	}
	a.primed = a.isLoop() && has(e.function(root).body, func(earlier *ast.CallExpr) bool {
		return earlier.End() < root.Pos() && types.ExprString(earlier) == types.ExprString(a.call)
	})
	var value ast.Node = a.call
	if next, ok := e.Parent(e.Parent(value)).(*ast.CallExpr); ok && receiver(next) == value { // Set(…).Err()
		value = next
	}
	if assign, ok := e.Parent(value).(*ast.AssignStmt); ok && len(assign.Rhs) == 1 {
		for _, target := range assign.Lhs {
			switch v := e.variable(target); {
			case v == nil:
			case isError(v.Type()):
				a.err = v
			case is(v.Type(), "net/http.Response"):
				a.resp = v
			}
		}
	}
	return a
}

// handedTo returns the one call that is given a function literal, or nil.
func (e *Editor) handedTo(lit ast.Node) *ast.CallExpr {
	arg, _ := lit.(ast.Expr)
	if def, ok := e.Parent(lit).(*ast.AssignStmt); ok {
		v := e.variable(def.Lhs[0])
		if only, _ := e.definition(v); only != def || len(e.Uses(v)) != 1 || e.repeater(e.Uses(v)[0]) != e.repeater(def) {
			return nil
		}
		arg = e.Uses(v)[0]
	}
	if call, ok := e.Parent(arg).(*ast.CallExpr); ok && slices.Contains(call.Args, arg) {
		return call
	}
	return nil
}

// A point is a place between statements: before next, or else after last.
type point struct{ next, last ast.Stmt }

func (p point) near() ast.Stmt {
	if p.next != nil {
		return p.next
	}
	return p.last
}

func (p point) pos() token.Pos {
	if p.next != nil {
		return p.next.Pos()
	}
	return p.last.End()
}

func (e *Editor) put(p point, text string) {
	if p.next != nil {
		e.Before(p.next, "%s", text)
	} else {
		e.After(p.last, "%s", text)
	}
}

// repeats returns the points at which a loop has decided to go round again, and has not yet waited.
func (e *Editor) repeats(a *attempt) []point {
	var points []point
	add := func(list []ast.Stmt, end int) {
		first := end
		for i := end - 1; i >= 0 && list[i].Pos() > a.call.End() && (e.isWait(list[i]) || e.isCounting(list[i])); i-- {
			if e.isWait(list[i]) {
				first = i
			}
		}
		if first < len(list) {
			points = append(points, point{next: list[first]})
		} else {
			points = append(points, point{last: list[end-1]})
		}
	}
	for jump := range all[*ast.BranchStmt](a.body) {
		if jump.Tok == token.GOTO || jump.Tok == token.CONTINUE && jump.Label != nil {
			return nil
		}
		if jump.Tok == token.CONTINUE && e.repeater(jump) == a.root && jump.Pos() > a.call.End() {
			add(e.siblings(jump))
		}
	}
	if !leaves(a.body.List) {
		add(a.body.List, len(a.body.List))
	}
	return points
}

// leaves reports whether a list of statements ends in a jump.
func leaves(list []ast.Stmt) bool {
	if len(list) == 0 {
		return false
	}
	switch last := list[len(list)-1].(type) {
	case *ast.ReturnStmt:
		return true
	case *ast.BranchStmt:
		return last.Tok != token.FALLTHROUGH
	case *ast.IfStmt:
		return last.Else != nil && leaves(last.Body.List) && leaves([]ast.Stmt{last.Else})
	case *ast.BlockStmt:
		return leaves(last.List)
	}
	return false
}

// isWait reports whether a statement does nothing but pause, or give up when a context ends.
func (e *Editor) isWait(s ast.Stmt) bool {
	waits := func(call *ast.CallExpr) bool {
		return e.calls(call, "time", "Sleep After") || e.calls(call, resilPackage, "Sleep Wait")
	}
	switch s := s.(type) {
	case *ast.ExprStmt:
		return has(s, waits) || e.isTick(s.X)
	case *ast.SelectStmt, *ast.AssignStmt:
		return has(s, waits)
	case *ast.IfStmt:
		return s.Else == nil && (s.Init != nil && has(s.Init, waits) || len(s.Body.List) == 1 && e.isWait(s.Body.List[0]))
	}
	return false
}

// isTick reports whether an expression receives from a ticker or a timer.
func (e *Editor) isTick(x ast.Expr) bool {
	receive, ok := x.(*ast.UnaryExpr)
	return ok && receive.Op == token.ARROW && is(e.Info.TypeOf(receive), "time.Time")
}

// isCounting reports whether a statement only prepares the next round.
func (e *Editor) isCounting(s ast.Stmt) bool {
	switch s := s.(type) {
	case *ast.IncDecStmt:
		return true
	case *ast.AssignStmt:
		return len(s.Lhs) == 1 && is(e.Info.TypeOf(s.Lhs[0]), "time.Duration")
	}
	return false
}

// An outcome is what the tests on the way to a point prove of an attempt.
type outcome struct {
	// failed says that err is not nil, and own that it is still the call's.
	failed, own bool
	// answered says that the call's error was nil.
	answered bool
}

func (e *Editor) outcome(a *attempt, p point) outcome {
	if a.err == nil {
		return outcome{}
	}
	first, last := p.pos(), a.call.End() // of the assignments that follow the call
	for _, id := range e.Uses(a.err) {
		if a.call.End() < id.Pos() && id.Pos() < p.pos() && e.isTarget(id) {
			first, last = min(first, id.Pos()), max(last, id.Pos())
		}
	}
	visible := e.Visible(a.err, p.pos())
	o := outcome{own: visible && first == p.pos()}
	for _, f := range e.facts(a, p) {
		test, ok := f.cond.(*ast.BinaryExpr)
		if !ok || e.variable(test.X) != a.err || !e.Info.Types[test.Y].IsNil() || test.Pos() < a.call.End() {
			continue
		}
		if (test.Op == token.NEQ) == f.holds {
			o.failed = o.failed || visible && test.Pos() > last
		} else {
			o.answered = o.answered || test.Pos() < first
		}
	}
	return o
}

// A fact is a condition that was seen to hold, or not to.
type fact struct {
	cond  ast.Expr
	holds bool
}

// facts returns what the branches within an attempt have shown on the way to a point.
func (e *Editor) facts(a *attempt, p point) []fact {
	var facts []fact
	var learn func(ast.Expr, bool)
	learn = func(cond ast.Expr, holds bool) {
		if b, ok := ast.Unparen(cond).(*ast.BinaryExpr); ok && (b.Op == token.LAND && holds || b.Op == token.LOR && !holds) {
			learn(b.X, holds)
			learn(b.Y, holds)
		} else {
			facts = append(facts, fact{ast.Unparen(cond), holds})
		}
	}
	for n := range e.Outwards(p.near()) {
		if n == a.body {
			break
		}
		list, _ := e.siblings(n)
		for _, earlier := range list {
			switch earlier := earlier.(type) {
			case *ast.IfStmt:
				if earlier.End() <= p.pos() && leaves(earlier.Body.List) {
					learn(earlier.Cond, false)
				}
			case *ast.CaseClause:
				if choice, ok := e.Parent(e.Parent(n)).(*ast.SwitchStmt); !ok || choice.Tag != nil || earlier.Pos() > n.Pos() {
					continue
				}
				for _, cond := range earlier.List {
					if earlier != n || len(earlier.List) == 1 {
						learn(cond, earlier == n)
					}
				}
			}
		}
		if branch, ok := e.Parent(n).(*ast.IfStmt); ok && (n == branch.Body || n == branch.Else) {
			learn(branch.Cond, n == branch.Body)
		}
	}
	return facts
}

package fix

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/passes/model"
)

// Deadlines gives a deadline to each of the calls that one finding stands for.
//
//	callCtx, cancel := context.WithTimeout(ctx, 30*time.Second)
//	defer cancel()
//	reply, err := api.Check(callCtx, …)
func Deadlines(calls []*model.Call) Cure {
	return func(e *Editor) Label {
		done := map[*ast.CallExpr]bool{}
		for _, c := range calls {
			call := e.call(c.Sent)
			if call == nil || c.Client.HTTP || !done[call] && !e.deadline(call) {
				return withheld
			}
			done[call] = true
		}
		return chooses(fmt.Sprint("Give the call a deadline of ", e.timeout()))
	}
}

func (e *Editor) deadline(call *ast.CallExpr) bool {
	stmt := e.statement(call)
	if stmt == nil || !e.endsWithFunction(call) {
		return false
	}
	context := e.Import(stmt.Pos(), "context")
	name, cancel := e.Local(call, "ctx", "callCtx"), e.Local(call, "cancel", "cancelCall")
	parent := context + ".Background()"
	_, method := e.callee(call)
	switch {
	case len(call.Args) > 0 && isContext(e.Info.TypeOf(call.Args[0])) && e.portable(call.Args[0], stmt.Pos(), stmt):
		parent = e.Text(call.Args[0])
		e.Replace(call.Args[0], name)
	case e.calls(call, contextTwins.packages, contextTwins.methods) && receiver(call) != nil && hasMember(e.Info.TypeOf(receiver(call)), method+"Context"):
		if len(call.Args) > 0 {
			e.Insert(call.Args[0].Pos(), name+", ")
		} else {
			e.Insert(call.Rparen, name)
		}
		e.Insert(call.Fun.End(), "Context")
	default:
		return false
	}

	start := fmt.Sprintf("%s, %s := %s.WithTimeout(%s, %s)", name, cancel, context, parent, tight(e.duration(stmt, e.timeout())))
	if loopBody(e.repeater(stmt)) == nil {
		e.Before(stmt, "%s\ndefer %s()", start, cancel)
		return true
	}
	// In a loop, deferred calls would pile up.
	if slices.ContainsFunc(e.results(call), isLive) {
		return false
	}
	switch stmt := stmt.(type) {
	case *ast.AssignStmt, *ast.ExprStmt:
		e.Before(stmt, "%s", start)
		e.After(stmt, "%s()", cancel)
		return true
	}
	return false
}

// endsWithFunction reports whether nothing that a call returns needs its context after the function has returned.
func (e *Editor) endsWithFunction(call *ast.CallExpr) bool {
	results := e.results(call)
	if !slices.ContainsFunc(results, isLive) {
		return true
	}
	switch parent := e.Parent(call).(type) {
	case *ast.SelectorExpr: // QueryRow(…).Scan(…)
		next, ok := e.Parent(parent).(*ast.CallExpr)
		return ok && !slices.ContainsFunc(e.results(next), isLive)
	case *ast.AssignStmt: // rows, err := Query(…); defer rows.Close()
		v := e.variable(parent.Lhs[0])
		return v != nil && has(e.function(call).body, func(d *ast.DeferStmt) bool { return e.variable(receiver(d.Call)) == v })
	}
	return false
}

// isLive reports whether a value may go on using the context of the call that returned it.
func isLive(t types.Type) bool {
	if _, ok := t.Underlying().(*types.Chan); ok {
		return true
	}
	if pkg, _ := typeName(t); pkg == "github.com/redis/go-redis/v9" && hasMember(t, "Err") { // a finished command
		return false
	}
	if body, _, _ := types.LookupFieldOrMethod(t, true, nil, "Body"); body != nil && hasMember(body.Type(), "Read") {
		return true
	}
	return hasMember(t, "Close", "Scan", "Next", "Decode", "Commit", "Recv", "Send", "Read", "Release", "GetStream")
}

// tight spells a product as gofmt does among several arguments.
func tight(product string) string { return strings.ReplaceAll(product, " * ", "*") }

package fix

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/lower"
	"github.com/resilvet/resilvet/passes/model"
)

// KeepResult assigns the dropped result of WithContext to its receiver.
func KeepResult(e *Editor) Label {
	call, _ := e.at.(*ast.CallExpr)
	if _, dropped := e.Parent(e.at).(*ast.ExprStmt); !dropped || call == nil {
		return withheld
	}
	v := e.variable(receiver(call))
	// Only later code of the same function would see the new value.
	if v == nil || v.Parent() == e.Pkg.Scope() || !spans(e.function(call), v.Pos()) || !types.Identical(v.Type(), e.Info.TypeOf(call)) ||
		!slices.ContainsFunc(e.Uses(v), func(id *ast.Ident) bool { return id.Pos() > call.End() }) {
		return withheld
	}
	e.Insert(call.Pos(), v.Name()+" = ")
	return mends("Use the result of WithContext")
}

// PassContext puts the context in scope in the place of a new one.
func PassContext(loss *model.Loss) Cure {
	return func(e *Editor) Label {
		call := e.call(loss.At)
		if !e.calls(call, "context", "Background TODO") {
			return withheld
		}
		name, _, _ := strings.Cut(loss.Of, ".")
		obj := e.Lookup(name, call.Pos())
		if obj == nil || isContext(obj.Type()) != (name == loss.Of) || name+catalog.ContextOf(lower.TypeOf(obj.Type()).Name) != loss.Of {
			return withheld
		}
		e.Replace(call, loss.Of)
		// The work now ends with its caller, which may not be what was meant.
		return chooses("Pass " + loss.Of + " on")
	}
}

// UseAttemptContext makes a function literal use the context that its policy gives it.
func UseAttemptContext(c *model.Call, loss *model.Loss) Cure {
	return func(e *Editor) Label {
		chain, launch := c.At.Chain(), e.call(loss.At)
		if launch == nil || loss.At.Depth+1 >= len(chain) {
			return withheld
		}
		fn := e.function(e.node(chain[loss.At.Depth+1]))
		if fn == nil || e.Parent(fn.Node) != launch {
			return withheld
		}
		var outer []*ast.Ident
		for id := range all[*ast.Ident](fn.body) {
			if v := e.variable(id); v != nil && !v.IsField() && isContext(v.Type()) && !spans(fn, v.Pos()) {
				outer = append(outer, id)
			}
		}
		// The policy's context must come from the one that it replaces.
		if len(outer) == 0 || slices.ContainsFunc(outer, func(id *ast.Ident) bool { return e.variable(id) != e.variable(outer[0]) || e.isTarget(id) }) ||
			!has(launch, func(id *ast.Ident) bool { return !within(id, fn.Node) && e.variable(id) == e.variable(outer[0]) }) {
			return withheld
		}
		given := e.attemptContext(launch, fn)
		if given == "" {
			return withheld
		}
		for _, id := range outer {
			e.Replace(id, given)
		}
		return mends("Use the context that the attempt is given")
	}
}

// attemptContext returns the context that a policy gives a function literal, and names it if need be.
func (e *Editor) attemptContext(launch *ast.CallExpr, fn *function) string {
	params := fn.typ.Params
	if sel, ok := launch.Fun.(*ast.SelectorExpr); ok && e.calls(launch, failsafe, "Get Run") && params.NumFields() == 0 {
		executor, ok := types.Unalias(e.Info.TypeOf(sel.X)).(*types.Named)
		if !ok || executor.TypeArgs().Len() != 1 {
			return ""
		}
		name := e.Local(launch, "exec", "execution")
		e.Insert(sel.End(), "WithExecution")
		e.Insert(params.Closing, name+" "+e.Import(launch.Pos(), failsafe)+".Execution["+e.Type(launch.Pos(), executor.TypeArgs().At(0))+"]")
		return name + ".Context()"
	}
	if params.NumFields() != 1 {
		return ""
	}
	param, suffix := params.List[0], ""
	if t := e.Info.TypeOf(param.Type); is(t, failsafe+".Execution") {
		suffix = ".Context()"
	} else if !isContext(t) {
		return ""
	}
	if len(param.Names) == 1 && param.Names[0].Name != "_" {
		if has(fn.body, func(id *ast.Ident) bool { return id.Name == param.Names[0].Name && e.Info.Defs[id] != nil }) {
			return ""
		}
		return param.Names[0].Name + suffix
	}
	name := e.Local(launch, "attempt")
	if suffix == "" {
		name = e.Local(launch, "attemptCtx")
	}
	e.Splice(param.Pos(), param.Type.Pos(), name+" ")
	return name + suffix
}

// EndWithWait cancels the call that a function leaves running when its select gives up.
func EndWithWait(c *model.Call, loss *model.Loss) Cure {
	return func(e *Editor) Label {
		wait, _ := e.node(loss.At).(*ast.SelectStmt)
		chain := c.At.Chain()
		// Cancelling a write would leave its outcome unknown.
		if wait == nil || c.Safety != model.Read || loss.At.Depth+1 >= len(chain) || loopBody(e.repeater(wait)) != nil {
			return withheld
		}
		call := e.call(chain[loss.At.Depth+1])
		if call == nil || len(call.Args) == 0 || !isContext(e.Info.TypeOf(call.Args[0])) || slices.ContainsFunc(e.results(call), isLive) {
			return withheld
		}
		start, ok := e.Parent(e.Parent(e.function(call).Node)).(*ast.GoStmt)
		if !ok || e.Parent(start) != e.Parent(wait) || e.statement(start) == nil || !e.portable(call.Args[0], start.Pos(), start) {
			return withheld
		}
		name, cancel := e.Local(start, "ctx", "callCtx"), e.Local(start, "cancel", "cancelCall")
		e.Before(start, "%s, %s := %s.WithCancel(%s)\ndefer %[2]s()", name, cancel, e.Import(start.Pos(), "context"), e.Text(call.Args[0]))
		e.Replace(call.Args[0], name)
		return chooses("Cancel the call when the wait for it ends")
	}
}

package fix

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/analyzers/rule"
	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/fix/edit"
	"github.com/resilvet/resilvet/passes/model"
)

// A list is syntax that names policies one after another: arguments, a slice, a chain or nested decorators.
type list struct {
	root ast.Node
	// elements holds the expressions that make up each element.
	elements [][]ast.Expr
	// spans holds the text of the elements. A decorator has two parts, around what it decorates.
	spans [][]edit.Span
}

// lists returns the lists of the file.
func (e *Editor) lists() []list {
	var lists []list
	add := func(root ast.Node, elements []ast.Expr) {
		l := list{root: root, spans: [][]edit.Span{e.Elements(elements)}}
		for _, x := range elements {
			if _, keyed := x.(*ast.KeyValueExpr); keyed {
				return
			}
			l.elements = append(l.elements, []ast.Expr{x})
		}
		lists = append(lists, l)
	}
	for n := range ast.Preorder(e.Syntax) {
		switch n := n.(type) {
		case *ast.CompositeLit:
			if t := e.Info.TypeOf(n); t != nil && isList(t) {
				add(n, n.Elts)
			}
		case *ast.CallExpr:
			sig, ok := e.Info.TypeOf(n.Fun).(*types.Signature)
			outer, _ := e.Parent(n).(*ast.CallExpr)
			switch {
			case !ok:
			case e.calls(n, failsafe, "Compose With") && !e.calls(e.Parent(e.Parent(n)), failsafe, "Compose"):
				var elements []ast.Expr
				for link := n; e.calls(link, failsafe, "Compose With") && !link.Ellipsis.IsValid(); link, _ = receiver(link).(*ast.CallExpr) {
					elements = append(slices.Clone(link.Args), elements...)
				}
				add(n, elements)
			case e.calls(n, failsafe, "Compose With"):
			case sig.Variadic() && !n.Ellipsis.IsValid() && len(n.Args) > sig.Params().Len():
				add(n, n.Args[sig.Params().Len()-1:])
			case e.decorated(n) != nil && e.decorated(outer) != ast.Expr(n):
				lists = append(lists, e.decorators(n))
			}
		}
	}
	return lists
}

// decorated returns the one argument of a call that has the type of its result, or nil.
func (e *Editor) decorated(call *ast.CallExpr) (inner ast.Expr) {
	if call == nil {
		return nil
	}
	sig, ok := e.Info.TypeOf(call.Fun).(*types.Signature)
	if !ok || sig.Variadic() || sig.Results().Len() != 1 || sig.Params().Len() != len(call.Args) || e.Info.Types[call.Fun].IsType() {
		return nil
	}
	for i, arg := range call.Args {
		if types.Identical(sig.Params().At(i).Type(), sig.Results().At(0).Type()) {
			if inner != nil {
				return nil
			}
			inner = arg
		}
	}
	return inner
}

func (e *Editor) decorators(outer *ast.CallExpr) list {
	l := list{root: outer, spans: make([][]edit.Span, 2)}
	for call := outer; e.decorated(call) != nil && types.Identical(e.Info.TypeOf(call), e.Info.TypeOf(outer)); call, _ = e.decorated(call).(*ast.CallExpr) {
		inner := e.decorated(call)
		l.elements = append(l.elements, slices.DeleteFunc(append([]ast.Expr{call.Fun}, call.Args...), func(x ast.Expr) bool { return x == inner }))
		l.spans[0] = append(l.spans[0], edit.Span{Pos: call.Pos(), End: inner.Pos()})
		l.spans[1] = append(l.spans[1], edit.Span{Pos: inner.End(), End: call.End()})
	}
	return l
}

// index returns the one element of a list that stands for a policy, or -1.
func (e *Editor) index(l list, policy *model.Policy) int {
	found := -1
	for i, element := range l.elements {
		if slices.ContainsFunc(element, func(x ast.Expr) bool { return e.standsFor(l, x, policy) }) {
			if found >= 0 {
				return -1
			}
			found = i
		}
	}
	return found
}

func (e *Editor) standsFor(l list, x ast.Expr, policy *model.Policy) bool {
	if pkg, _ := typeName(e.Info.TypeOf(x)); policy.Library == failsafeName && pkg == failsafePackages[policy.Kind] {
		return within(e.node(policy.Listed), l.root) || within(l.root, e.node(policy.At))
	}
	x = e.resolve(x)
	return slices.ContainsFunc([]*model.Place{rule.Origin(policy), policy.Built}, func(at *model.Place) bool {
		n := e.pass.Node(at)
		return n != nil && (within(n, x) || has(x, func(id *ast.Ident) bool {
			fn, ok := e.Info.Uses[id].(*types.Func)
			return ok && fn.Pkg() == e.Pkg && fn.Origin().Scope() != nil && fn.Origin().Scope().Contains(n.Pos())
		}))
	})
}

// Reorder sorts the list that holds a stack's policies. Misplaced returns two
// layers that are in the wrong order, and false if there are none.
func Reorder(stack []model.Layer, misplaced func([]model.Layer) (outer, inner model.Layer, ok bool)) Cure {
	return func(e *Editor) Label {
		outer, inner, _ := misplaced(stack)
		lists := slices.DeleteFunc(e.lists(), func(l list) bool {
			i, j := e.index(l, outer.Policy), e.index(l, inner.Policy)
			return i < 0 || j < 0 || i == j || e.isPinned(l.elements[i]) || e.isPinned(l.elements[j])
		})
		if len(lists) != 1 {
			return withheld
		}
		l, sorted := lists[0], slices.Clone(stack)
		order := make([]int, len(l.elements))
		for i := range order {
			order[i] = i
		}
		// The retry stays put, so that timeouts and whatever else is listed keep their side of it.
		for range len(stack) * len(stack) {
			outer, inner, ok := misplaced(sorted)
			if !ok {
				for _, spans := range l.spans {
					e.Permute(l.root, spans, order)
				}
				return mends("Put the policies in a safe order")
			}
			mover, past := outer, inner
			if inner.Kind == catalog.Fallback || outer.Kind == catalog.Retries {
				mover, past = inner, outer
			}
			i, j := e.index(l, mover.Policy), e.index(l, past.Policy)
			if i < 0 || j < 0 || i == j || !e.survivesRejection(past, mover) {
				return withheld
			}
			if mover.Kind == catalog.Fallback {
				j = e.outermostRetry(l, order, j)
			}
			// One element may apply several policies.
			order = movePast(order, i, j)
			sorted = e.arrange(l, stack, order)
		}
		return withheld
	}
}

// isPinned reports whether an element runs outermost wherever it is listed.
func (e *Editor) isPinned(element []ast.Expr) bool {
	return e.calls(e.resolve(element[0]), grpcPackage, "WithUnaryInterceptor")
}

// outermostRetry returns the first failsafe-go retry that comes before an
// element, or else that element. A retry that a fallback has left nothing to
// repeat may be missing from the stack.
func (e *Editor) outermostRetry(l list, order []int, element int) int {
	for _, i := range order[:slices.Index(order, element)] {
		if pkg, _ := typeName(e.Info.TypeOf(l.elements[i][0])); pkg == failsafePackages[catalog.Retries] {
			return i
		}
	}
	return element
}

// arrange returns the stack that a list would give with its elements in another order.
func (e *Editor) arrange(l list, stack []model.Layer, order []int) []model.Layer {
	var places []int
	var listed []model.Layer
	for i, layer := range stack {
		if e.index(l, layer.Policy) >= 0 {
			places, listed = append(places, i), append(listed, layer)
		}
	}
	direction := 1 // a list may name the innermost policy first
	if e.index(l, listed[0].Policy) > e.index(l, listed[len(listed)-1].Policy) {
		direction = -1
	}
	slices.SortStableFunc(listed, func(a, b model.Layer) int {
		return direction * (slices.Index(order, e.index(l, a.Policy)) - slices.Index(order, e.index(l, b.Policy)))
	})
	arranged := slices.Clone(stack)
	for i, place := range places {
		arranged[place] = listed[i]
	}
	return arranged
}

func movePast(list []int, mover, past int) []int {
	from, to := slices.Index(list, mover), slices.Index(list, past)
	return slices.Insert(slices.Delete(list, from, from+1), to, mover)
}

// survivesRejection sees to it that a retry does not repeat the rejections of a policy that moves into it.
func (e *Editor) survivesRejection(retry, guard model.Layer) bool {
	if retry.Repeat == nil || guard.Kind != catalog.Circuit && guard.Kind != catalog.Bulkhead || !retry.Repeat.After.Has(catalog.Status400) {
		return true
	}
	return e.abortOnRejection(retry.Policy, guard.Policy)
}

// BreakerInside turns a breaker around a library's retry inside out.
//
//	cb.Execute(func() (T, error) { return backoff.Retry(ctx, attempt) })
func BreakerInside(outer, inner model.Layer) Cure {
	return func(e *Editor) Label {
		guard, retry := e.call(outer.At), e.call(inner.At)
		if outer.Kind != catalog.Circuit || guard == nil || retry == nil || len(guard.Args) != 1 || e.rejection(guard) == nil {
			return withheld
		}
		shell, ok := guard.Args[0].(*ast.FuncLit)
		i := slices.IndexFunc(retry.Args, func(arg ast.Expr) bool {
			sig, ok := e.Info.TypeOf(arg).Underlying().(*types.Signature)
			return ok && sig.Params().Len() == 0
		})
		permanent := e.permanent(&attempt{launch: retry}, inner.Policy)
		if !ok || len(shell.Body.List) != 1 || i < 0 || permanent == nil || has(guard.Fun, func(*ast.CallExpr) bool { return true }) || !e.portable(retry, guard.Pos(), shell) {
			return withheld
		}
		ret, ok := shell.Body.List[0].(*ast.ReturnStmt)
		if !ok || len(ret.Results) == 0 || ret.Results[len(ret.Results)-1] != retry {
			return withheld
		}
		work := retry.Args[i]
		if has(guard.Fun, func(id *ast.Ident) bool { return id.Name == "err" }) || e.variable(work) != nil && e.variable(work).Name() == "err" {
			return withheld
		}
		var head, guarded string
		values := []string{"err"}
		assign, _ := e.Parent(guard).(*ast.AssignStmt)
		switch {
		case len(ret.Results) == 1 && types.Identical(e.Info.TypeOf(work).Underlying(), e.Info.TypeOf(shell)) && types.Identical(e.Info.TypeOf(guard), e.Info.TypeOf(retry)):
			if len(e.results(guard)) == 2 {
				values = []string{e.Local(guard, "result", "value"), "err"}
			}
			if len(shell.Type.Results.List[0].Names) > 0 {
				return withheld
			}
			head, guarded = e.Text(shell.Type), strings.Join(values, ", ")+" := "+e.Text(guard.Fun)+"("+e.Text(work)+")"
		case len(ret.Results) == 2 && assign != nil && len(assign.Lhs) == 2 && types.ExprString(assign.Lhs[0]) == "_" && e.statement(assign) != nil:
			// _, err := cb.Execute(func() (any, error) { return nil, retry.Do(attempt) })
			name := e.Text(work)
			if e.variable(work) == nil {
				name = e.Local(guard, "attempt", "once")
				e.Before(e.statement(assign), "%s := %s", name, e.Text(work))
			}
			e.Splice(assign.Lhs[0].Pos(), assign.Lhs[1].Pos(), "")
			head = "func() error"
			guarded = "_, err := " + e.Text(guard.Fun) + "(" + e.Text(shell.Type) + " { return " + e.Text(ret.Results[0]) + ", " + name + "() })"
		default:
			return withheld
		}
		body := block(head, guarded, finish(values, e.rejection(guard)(guard, "err"), permanent(guard, "err")))
		e.Replace(guard, e.TextOf(retry, retry.Pos(), work.Pos())+body+e.TextOf(retry, work.End(), retry.End()))
		return mends("Put the breaker inside the retry")
	}
}

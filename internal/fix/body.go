package fix

import (
	"go/ast"
	"go/token"

	"github.com/resilvet/resilvet/passes/model"
)

// FreshBody gives each attempt the whole of a body that is held in memory.
func FreshBody(c *model.Call, l model.Layer) Cure {
	return func(e *Editor) Label {
		a := e.attempt(c, l.Policy)
		if a == nil || l.Repeat.Spent.At != c.Sent {
			return withheld
		}
		if l.Repeat.Spent.Request {
			return e.rewindRequest(a)
		}
		// The one reader that comes into the attempt from outside.
		var uses []*ast.Ident
		for id := range all[*ast.Ident](a.body) {
			if v := e.variable(id); v != nil && !v.IsField() && !spans(a.root, v.Pos()) && hasMember(v.Type(), "Read") {
				uses = append(uses, id)
			}
		}
		if len(uses) != 1 {
			return withheld
		}
		v := e.variable(uses[0])
		var arg ast.Expr = uses[0]
		if address, ok := e.Parent(arg).(*ast.UnaryExpr); ok && address.Op == token.AND {
			arg = address
		}
		if !e.takesReader(arg) {
			return withheld
		}
		def, value := e.definition(v)
		switch {
		case is(v.Type(), "bytes.Buffer"):
			e.Replace(arg, e.Import(arg.Pos(), "bytes")+".NewReader("+e.Text(uses[0])+".Bytes())")
		case def != nil && len(e.Uses(v)) == 1 && e.inMemory(value) && e.isPlain(value) && e.portable(value, arg.Pos(), e.Decl(def)):
			e.Cut(def)
			e.Replace(arg, e.Text(value))
		default:
			return withheld
		}
		return mends("Give each attempt a new reader")
	}
}

// takesReader reports whether an expression is an argument that any io.Reader could take the place of.
func (e *Editor) takesReader(arg ast.Expr) bool {
	call, ok := e.Parent(arg).(*ast.CallExpr)
	if !ok {
		return false
	}
	sig := e.signature(call)
	for i, other := range call.Args {
		if other == arg && sig != nil && i < sig.Params().Len() {
			return is(sig.Params().At(i).Type(), "io.Reader")
		}
	}
	return false
}

// inMemory reports whether net/http can replay a body.
func (e *Editor) inMemory(body ast.Expr) bool {
	return is(e.Info.TypeOf(body), "bytes.Buffer", "bytes.Reader", "strings.Reader")
}

// isPlain reports whether a reader's constructor can be called again to the same effect.
func (e *Editor) isPlain(value ast.Expr) bool {
	return !has(value, func(call *ast.CallExpr) bool {
		return !e.calls(call, "bytes strings", "NewReader Bytes String") && !e.calls(call, "net/url", "Encode") && !e.isFormatting(call)
	})
}

// rewindRequest resets the body of a request that is built once.
func (e *Editor) rewindRequest(a *attempt) Label {
	stmt := e.statement(a.call)
	if stmt == nil || len(a.call.Args) != 1 || !e.calls(a.call, "net/http", "Do RoundTrip") {
		return withheld
	}
	req := e.variable(a.call.Args[0])
	_, value := e.definition(req)
	built, _ := value.(*ast.CallExpr)
	if !e.calls(built, "net/http", "NewRequest*") || !e.inMemory(built.Args[len(built.Args)-1]) || e.assignsField("net/http.Request", "Body") {
		return withheld
	}
	// A copy, since the transport may still be reading the last attempt's.
	name := e.Local(stmt, "fresh", "freshReq")
	e.Before(stmt, "%s := %s.Clone(%[2]s.Context())\n%[1]s.Body, _ = %[2]s.GetBody() // cannot fail for a body in memory", name, e.Text(a.call.Args[0]))
	e.Replace(a.call.Args[0], name)
	return mends("Send a copy of the request, with its body rewound")
}

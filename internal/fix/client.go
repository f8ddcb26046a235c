package fix

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/resilvet/resilvet/passes/model"
)

// timeout returns the timeout that fixes insert.
func (e *Editor) timeout() time.Duration {
	d, _ := time.ParseDuration(e.pass.Config.FixTimeout) // checked when it is loaded
	return cmp.Or(d, 30*time.Second)
}

// duration spells a duration in its largest whole unit.
func (e *Editor) duration(near ast.Node, d time.Duration) string {
	unit, name := time.Nanosecond, "Nanosecond"
	for size, spelling := range units {
		if d%size == 0 && size > unit {
			unit, name = size, spelling
		}
	}
	return fmt.Sprintf("%d * %s.%s", d/unit, e.Import(near.Pos(), "time"), name)
}

var units = map[time.Duration]string{time.Millisecond: "Millisecond", time.Second: "Second", time.Minute: "Minute", time.Hour: "Hour"}

// BoundClient gives an HTTP client a timeout where it is built.
func BoundClient(client *model.Client) Cure {
	return func(e *Editor) Label {
		built := e.node(client.Built)
		if !client.HTTP || built == nil {
			return withheld
		}
		uses := e.callsWhere(func(c *model.Call) bool { return c.Client == client && !c.Probe })
		if slices.ContainsFunc(uses, func(c *model.Call) bool { return c.Lingers }) {
			return withheld // any limit would end a long poll
		}
		streams := e.isForTransfers(built) || slices.ContainsFunc(uses, e.streams) ||
			len(uses) == 0 && slices.ContainsFunc(e.pass.Analysis.Files, func(f *ast.File) bool { return e.streamsIn(f) })

		if lit := literal(built); lit != nil && is(e.Info.TypeOf(lit), "net/http.Client") {
			return e.boundLiteral(lit, streams)
		}
		if streams {
			return withheld
		}
		if !e.boundConstructed(built) {
			return withheld
		}
		return chooses(fmt.Sprint("Give the client a timeout of ", e.timeout()))
	}
}

func (e *Editor) callsWhere(test func(*model.Call) bool) []*model.Call {
	var calls []*model.Call
	for _, c := range e.pass.Calls {
		if test(c) {
			calls = append(calls, c)
		}
	}
	return calls
}

func (e *Editor) boundLiteral(lit *ast.CompositeLit, streams bool) Label {
	limit := e.duration(lit, e.timeout())
	if !streams {
		e.addField(lit, "Timeout", limit)
		return chooses(fmt.Sprint("Give the client a timeout of ", e.timeout()))
	}
	switch given := field(lit, "Transport"); {
	case given == nil && !e.assignsField("net/http.Client", "Transport"):
		e.addField(lit, "Transport", e.declareTransport(lit))
	case given != nil && is(e.Info.TypeOf(given), "net/http.Transport") && literal(e.resolve(given)) != nil:
		e.addField(literal(e.resolve(given)), "ResponseHeaderTimeout", limit)
	default:
		return withheld
	}
	return e.headersLabel()
}

func (e *Editor) headersLabel() Label {
	return chooses(fmt.Sprintf("Wait at most %v for the response's headers, and let its body stream", e.timeout()))
}

// boundConstructed sets the timeout of a client that is not built by a literal.
func (e *Editor) boundConstructed(built ast.Node) bool {
	limit := e.duration(built, e.timeout())
	call, _ := built.(*ast.CallExpr)
	if call == nil {
		return false
	}
	if id, ok := call.Fun.(*ast.Ident); ok && e.Info.Uses[id] == types.Universe.Lookup("new") && e.Info.Types[call.Args[0]].IsType() && is(e.Info.TypeOf(call), "net/http.Client") {
		text := "&" + e.Text(call.Args[0]) + "{Timeout: " + limit + "}"
		if _, selected := e.Parent(call).(*ast.SelectorExpr); selected {
			text = "(" + text + ")"
		}
		e.Replace(call, text)
		return true
	}
	for _, s := range clientSpellings {
		if !e.calls(call, s.packages, s.constructors) {
			continue
		}
		if s.method != "" {
			e.Insert(call.End(), "."+s.method+"("+limit+")")
			return true
		}
		if inner, _, nested := strings.Cut(s.field, "."); nested && e.assignsField(s.packages+".Client", inner) {
			return false // the client that would get the timeout may be replaced
		}
		def, _ := e.Parent(call).(*ast.AssignStmt)
		if _, i := e.siblings(def); i >= 0 && len(def.Lhs) == 1 && !has(def.Lhs[0], func(*ast.CallExpr) bool { return true }) {
			e.After(def, "%s.%s = %s", e.Text(def.Lhs[0]), s.field, limit)
			return true
		}
	}
	return false
}

// declareTransport declares a transport like the default one, which waits only
// so long for headers. It is the package's, so that calls share its connections.
func (e *Editor) declareTransport(near ast.Node) string {
	decl := e.Decl(near)
	// Other files, which build tags may hide, must not come to the same name.
	owner := ""
	for id := range all[*ast.Ident](decl) {
		if obj := e.Info.Defs[id]; obj != nil && (obj.Parent() == e.Pkg.Scope() || obj.Parent() == nil) {
			owner = id.Name
			break
		}
	}
	name := e.Global(unexported(owner + "Transport"))
	http, limit := e.Import(decl.Pos(), "net/http"), e.duration(decl, e.timeout())
	e.Before(decl, "%s\n", block("var "+name+" = &"+http+".Transport",
		"Proxy:                 "+http+".ProxyFromEnvironment,",
		"DialContext:           (&"+e.Import(decl.Pos(), "net")+".Dialer{Timeout: "+limit+"}).DialContext,",
		"ForceAttemptHTTP2:     true,",
		"TLSHandshakeTimeout:   "+limit+",",
		"ResponseHeaderTimeout: "+limit+",",
		"IdleConnTimeout:       "+e.duration(decl, 90*time.Second)+",",
	))
	return name
}

func unexported(name string) string {
	rest := strings.TrimLeftFunc(name, unicode.IsUpper)
	return strings.ToLower(strings.TrimSuffix(name, rest)) + rest
}

// OwnClient sends a call through a client with a timeout, and not through the default one.
func OwnClient(c *model.Call) Cure {
	return func(e *Editor) Label {
		call := e.call(c.Sent)
		if call == nil || c.Client.Built != nil || !e.calls(call, "net/http", "Get Head Post PostForm Do") || receiver(call) == nil || e.customisesDefaults() {
			return withheld
		}
		shared := receiver(call)
		id, _ := shared.(*ast.Ident)
		if _, isPackage := e.Info.Uses[id].(*types.PkgName); !isPackage && !e.isDefault(shared) {
			return withheld
		}
		client := "(&" + e.Import(call.Pos(), "net/http") + ".Client{"
		if slices.ContainsFunc(e.callsWhere(func(other *model.Call) bool { return other.Sent.Site() == c.Sent.Site() }), e.streams) {
			e.Replace(shared, client+"Transport: "+e.declareTransport(call)+"})")
			return e.headersLabel()
		}
		e.Replace(shared, client+"Timeout: "+e.duration(call, e.timeout())+"})")
		return chooses(fmt.Sprint("Use a client with a timeout of ", e.timeout()))
	}
}

// isDefault reports whether x is net/http's shared client or transport.
func (e *Editor) isDefault(x ast.Expr) bool {
	sel, ok := x.(*ast.SelectorExpr)
	if !ok {
		return false
	}
	v := e.variable(sel.Sel)
	return v != nil && v.Pkg().Path() == "net/http" && strings.HasPrefix(v.Name(), "Default")
}

// customisesDefaults reports whether the package changes what a new client would not share.
func (e *Editor) customisesDefaults() bool {
	targets := slices.Concat(e.pass.Edits.Assigned(e.pass.Analysis, "DefaultClient"), e.pass.Edits.Assigned(e.pass.Analysis, "DefaultTransport"))
	return slices.ContainsFunc(targets, func(x *ast.SelectorExpr) bool { return e.isDefault(x) })
}

// assignsField reports whether the package assigns to a field, or to a part of it.
func (e *Editor) assignsField(owner, name string) bool {
	return slices.ContainsFunc(e.pass.Edits.Assigned(e.pass.Analysis, name), func(sel *ast.SelectorExpr) bool { return is(e.Info.TypeOf(sel.X), owner) })
}

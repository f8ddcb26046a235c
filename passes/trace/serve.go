package trace

import (
	"cmp"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// A handler's context has a deadline only if something on the way to it adds
// one. So a server is run: a request with no deadline is passed through the
// middleware that is in sight to each handler that is registered.

// A route is a handler, with its own middleware, as it was registered.
type route struct {
	at       *model.Place
	handlers []*flow.Value
}

func (*route) Entity() {}

func (m *machine) routerOp(u *use, v *flow.Value) *flow.Value {
	switch u.entry.Op {
	case catalog.Route:
		m.add(u.subject, catalog.Routes, m.special(&route{u.at, m.handlers(u)}, flow.Marks{}))
		if _, inSight := u.subject.Entity.(*object); inSight && u.entry.From.Kind == catalog.FromVar && m.recording() {
			m.routers = append(m.routers, u.subject)
		}
		return m.results(u.sig, flow.Marks{}, nil, nil)
	case catalog.Subrouter:
		return m.subrouter(u, v)
	case catalog.Serve:
		m.serve(u, v)
		return m.results(u.sig, flow.Marks{}, nil, nil)
	case catalog.Dispatch:
		m.handle(u.at, v, m.exchange(u.call))
		return flow.Nil
	case catalog.DeadlineHandler:
		return m.withDeadline(u.at, u.args[0], v)
	case catalog.DeadlineMiddleware, catalog.PlainMiddleware:
		wrap := func(next *flow.Value) *flow.Value {
			if u.entry.Op == catalog.PlainMiddleware {
				return next
			}
			return m.withDeadline(u.at, next, cmp.Or(u.ofKind(sketch.KindDuration), m.input()))
		}
		if len(u.sig.Results) != 1 || u.sig.Results[0].Kind != sketch.KindFunc && u.sig.Results[0].Kind != sketch.KindInterface {
			return m.results(u.sig, m.scan(u.args...).Plus(flow.Marks{Bits: flow.Input | flow.Forwarded}), nil, nil)
		}
		if len(u.args) > 0 && u.sig.Params[0].Type.Name == u.sig.Results[0].Name && u.sig.Params[0].Type.Kind == u.sig.Results[0].Kind {
			return wrap(u.args[0]) // the middleware itself, not a function that makes one
		}
		return m.special(native(func(c *call) *flow.Value { return wrap(append(c.args, flow.Nil)[0]) }), flow.Marks{})
	}
	return nil
}

// handlers returns the arguments of a call that are handlers or middleware.
func (m *machine) handlers(u *use) []*flow.Value {
	var all []*flow.Value
	args, params := u.params()
	for i, arg := range args {
		if !params[i].Type.Kind.Scalar() {
			all = append(all, slices.DeleteFunc(m.flatten(arg), func(v *flow.Value) bool { return v.Kind == flow.Text })...)
		}
	}
	return all
}

// subrouter makes a router that its parent hands requests on to.
func (m *machine) subrouter(u *use, parent *flow.Value) *flow.Value {
	content := m.load(parent)
	if catalog.FindType(content.Type) == nil {
		return m.opaque(u.call, &callee{covered: true})
	}
	child := m.newObject(m.newRecord(content.Type, u.at))
	m.add(parent, catalog.Routes, m.special(&route{u.at, []*flow.Value{child}}, flow.Marks{}))
	if define := u.ofKind(sketch.KindFunc); define != nil && !u.sig.Variadic || define != nil && u.sig.Name == "Route" {
		m.callWith(u.at, define, func(sketch.Type) *flow.Value { return child })
	} else {
		m.add(child, catalog.Middleware, m.newList(m.handlers(u)...))
	}
	return child
}

// An exchange is a request, or a framework's context that holds one.
type exchange struct{ value *flow.Value }

func (m *machine) exchange(c *call) exchange { return exchange{c.args[len(c.args)-1]} }

// request returns the request of an exchange.
func (m *machine) request(x exchange) *flow.Value {
	if request, _ := m.load(x.value).Slot(catalog.Request); request != nil {
		return request
	}
	return x.value
}

func (m *machine) newRequest(ctx *flow.Value) exchange {
	return exchange{m.newObject(m.unknown(flow.Marks{Bits: flow.Input | flow.Argument}).WithSlot(catalog.Context, ctx))}
}

func (m *machine) incoming(at *model.Place) exchange {
	return m.newRequest(m.newScope(&scope{kind: incoming, at: at, name: "the request's context"}))
}

// withDeadline returns a handler that gives next a request with a deadline.
func (m *machine) withDeadline(at *model.Place, next, duration *flow.Value) *flow.Value {
	return m.special(native(func(c *call) *flow.Value {
		if len(c.args) > 0 {
			ctx := m.withTimeout(at, m.slot(m.request(m.exchange(c)), catalog.Context), duration)
			m.handle(c.at, next, m.newRequest(ctx))
		}
		return flow.Nil
	}), flow.Marks{})
}

func (m *machine) serve(u *use, handler *flow.Value) {
	if !m.recording() {
		return
	}
	s := m.settingsOf(handler, nil)
	switch server := m.settingsOf(cmp.Or(u.subject, flow.Nil), nil); {
	case s.Type != nil && s.Routing == catalog.Commands:
		ctx := cmp.Or(s.given(catalog.Context), m.newScope(&scope{at: u.at, name: "the command's context"}))
		m.command(u.at, handler, ctx, nil, 0)
		return
	case handler.Kind == flow.Zero:
		handler = m.load(m.global(catalog.DefaultRouter, sketch.Type{Kind: sketch.KindPointer, Equipped: true}))
	case server.isOn(catalog.Context):
		m.later(func() { m.handle(u.at, handler, m.newRequest(m.input())) })
		return
	}
	m.later(func() { m.handle(u.at, handler, m.incoming(u.at)) })
}

// serveRouters serves the routers that the function builds and does not serve
// itself: through the handler that it returns, if that leads to them.
func (m *machine) serveRouters(root *model.Frame, results []*flow.Value) {
	if len(m.routers) > 0 && len(results) > 0 {
		at := cmp.Or(originOf(m.load(m.routers[0])).at, root.At(0))
		for _, handler := range results[0].Present() {
			fn, _ := m.method(handler, "ServeHTTP", 0)
			wrapper, isLiteral := handler.Entity.(*closure)
			if _, isNative := handler.Entity.(native); fn != nil || isNative || isLiteral && !m.own(wrapper.made) {
				m.later(func() { m.handle(at, handler, m.incoming(at)) })
			}
		}
	}
	for _, router := range m.routers {
		// One whose field is handed to a server or to middleware is served there.
		if o := originOf(m.load(router)); !m.served[o] && (o.field == "" || !m.prog.HandsOn(o.field)) {
			at := cmp.Or(o.at, root.At(0))
			m.later(func() { m.handle(at, router, m.incoming(at)) })
		}
	}
}

// unserve notes that a handler is given to middleware that is out of sight, which may add a deadline.
func (m *machine) unserve(handler *flow.Value) {
	if t := catalog.FindType(m.typeOf(handler)); t != nil && t.Routing != catalog.NoRouting && t.Routing != catalog.Commands && m.recording() {
		m.served[originOf(m.load(handler))] = true
	}
}

// handle passes a request to a handler.
func (m *machine) handle(at *model.Place, handler *flow.Value, x exchange) {
	if !m.descend() {
		return
	}
	defer m.ascend()
	// Middleware that is applied on some paths is configured.
	if i := slices.IndexFunc(handler.Parts, isWrapped); handler.Kind == flow.Choice && i >= 0 && slices.ContainsFunc(handler.Alternatives(), m.isRouter) {
		handler = handler.Parts[i].Value
	}
	m.one(handler, func(handler *flow.Value) *flow.Value {
		s := m.settingsOf(handler, nil)
		fn, self := m.method(handler, "ServeHTTP", 0)
		switch _, isNative := handler.Entity.(native); {
		case s.Type != nil && s.Routing != catalog.NoRouting:
			m.routeAll(at, s, x)
		case fn != nil:
			m.callFunc(&call{at: at, sig: fn.Sig, args: []*flow.Value{self, m.input(), m.request(x)}, made: originOf(m.load(self)).at})
		case self != handler:
			m.handle(at, self, x)
		case isNative:
			m.callValue(&call{at: at, sig: failing, args: []*flow.Value{x.value}}, handler)
		case handler.Kind == flow.Special:
			m.callWith(at, handler, func(t sketch.Type) *flow.Value { return m.present(at, x, t) })
		}
		return flow.Nil
	})
}

// isWrapped reports whether a handler comes from middleware, which may be out of sight.
func isWrapped(handler flow.Part) bool {
	return handler.Value.Kind == flow.Special || handler.Value.Kind == flow.Unknown && handler.Value.Has(flow.Hidden)
}

func (m *machine) isRouter(handler *flow.Value) bool {
	t := catalog.FindType(m.typeOf(handler))
	return t != nil && t.Routing != catalog.NoRouting
}

// present returns an exchange as the type that a handler takes.
func (m *machine) present(at *model.Place, x exchange, t sketch.Type) *flow.Value {
	switch {
	case t.Name == catalog.HTTPRequest:
		return m.request(x)
	case !strings.HasSuffix(t.Name, ".Context") && !strings.HasSuffix(t.Name, "Ctx"):
		return nil
	case m.request(x) != x.value:
		return x.value
	}
	holder := m.unknown(flow.Marks{Bits: flow.Input | flow.Argument}).WithSlot(catalog.Request, x.value)
	holder.Type, holder.Entity = t.Name, &origin{at: at}
	return m.newObject(holder)
}

// routeAll passes a request to every route of a router, through its middleware.
func (m *machine) routeAll(at *model.Place, router settings, x exchange) {
	o := originOf(router.record)
	if !m.recording() || m.serving[o] {
		return
	}
	m.served[o], m.serving[o] = true, true
	defer delete(m.serving, o)
	routes := m.special(native(func(c *call) *flow.Value {
		for _, v := range m.flatten(router.given(catalog.Routes)) {
			if r, ok := v.Entity.(*route); ok && len(r.handlers) > 0 && !m.isServedElsewhere(r, o) && m.isNewRoute(r, m.exchange(c)) {
				before := m.state
				m.aside(func() {
					m.repeated, m.gates = m.tick(), nil
					m.extend()
					m.chainOf(cmp.Or(m.ownPlace(r.at), c.at), router.Routing, r.handlers, m.exchange(c), router.record.Type)
				})
				m.state = before
			}
		}
		return flow.Nil
	}), flow.Marks{})
	middleware := m.flatten(router.given(catalog.Middleware))
	if router.Routing == catalog.Wrapping {
		slices.Reverse(middleware)
		m.wrapAround(at, routes, middleware, x)
	} else {
		m.chainOf(at, router.Routing, append(middleware, routes), x, router.record.Type)
	}
}

// isServedElsewhere reports whether another package has both built a router
// and added the route, and so has served it already.
func (m *machine) isServedElsewhere(r *route, router *origin) bool {
	for outer := range m.serving {
		if outer.at == nil || m.own(outer.at) {
			return false
		}
	}
	common := branching(router.at, r.at)
	return !m.own(r.at) && !m.own(common) && !common.Func.Dependency
}

// isNewRoute reports whether a route has yet to be served with such a request.
// Several commands and constructors may start one server.
func (m *machine) isNewRoute(r *route, x exchange) bool {
	deadline, _ := m.deadline(m.slot(m.request(x), catalog.Context))
	visit := flow.Mix(flow.Hash(r.at.Func.Symbol), uint64(r.at.Index)<<8|uint64(deadline.Bound))
	for _, handler := range r.handlers {
		visit = flow.Mix(visit, m.functionsOf(handler, maxScanDepth))
	}
	seen := m.followed[visit]
	m.followed[visit] = true
	return !seen
}

// functionsOf identifies a handler by the functions that it is made of.
func (m *machine) functionsOf(handler *flow.Value, depth int) uint64 {
	fn, ok := handler.Entity.(*closure)
	if !ok || depth == 0 {
		return handler.ID
	}
	id := flow.Hash(fn.sig.Symbol())
	for _, captured := range fn.captured {
		// A receiver is the same service however often it is built, but a router or another handler is not.
		if v := m.load(captured); v.Kind == flow.Special || v.Kind == flow.Choice || fn.sig.Recv == "" && v.Kind == flow.Pointer && catalog.FindType(m.typeOf(v)) != nil {
			id = flow.Mix(id, m.functionsOf(v, depth-1))
		}
	}
	return id
}

// ownPlace returns p unless it belongs to another chain of calls.
func (m *machine) ownPlace(p *model.Place) *model.Place {
	if p.Setup {
		return nil
	}
	return p
}

// wrapAround applies middleware to a handler, innermost first, and passes it a request.
func (m *machine) wrapAround(at *model.Place, handler *flow.Value, middleware []*flow.Value, x exchange) {
	for _, wrap := range middleware {
		if wrap.Kind != flow.Special {
			x = m.newRequest(m.input())
			continue
		}
		wrapped := m.callValue(&call{at: at, sig: wrapping, args: []*flow.Value{handler}}, wrap)
		if wrapped.Kind == flow.Unknown {
			x = m.newRequest(m.input())
		} else {
			handler = wrapped
		}
	}
	m.handle(at, handler, x)
}

var wrapping = &sketch.Signature{Params: []sketch.Var{{Type: sketch.Type{Kind: sketch.KindFunc}}}, Results: []sketch.Type{{Kind: sketch.KindFunc}}}

// chainOf passes a request to the handlers of one route.
func (m *machine) chainOf(at *model.Place, routing catalog.Routing, handlers []*flow.Value, x exchange, router string) {
	if routing == catalog.Wrapping {
		middleware := slices.Clone(handlers[1:])
		slices.Reverse(middleware)
		m.wrapAround(at, handlers[0], middleware, x)
		return
	}
	// Each chain has a context of its own, so that shared middleware is run on each.
	x = exchange{m.newObject(m.load(m.present(at, x, sketch.Type{Name: packageOf(router) + ".Context"})))}
	for _, handler := range handlers {
		if handler.Kind == flow.Unknown {
			m.store(x.value, m.load(x.value).WithSlot(catalog.Request, m.newRequest(m.input()).value))
		}
		m.aside(func() { m.handle(at, handler, x) })
	}
}

// extend gives one more handler or command its share of instructions.
func (m *machine) extend() { m.budget, m.away = min(m.steps+handlerBudget, serverBudget), m.steps }

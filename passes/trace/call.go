package trace

import (
	"cmp"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/config"
	"github.com/resilvet/resilvet/passes/directive"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
	"github.com/resilvet/resilvet/passes/summary"
)

// A call is a call that is about to be made.
type call struct {
	at *model.Place
	// in is nil for a call that a library makes.
	in   *sketch.Instr
	sig  *sketch.Signature
	args []*flow.Value
	// closure is the function value that is called, and made where it or the receiver was made.
	closure *closure
	made    *model.Place
	// defaulted says that the receiver is only a default for one that is out of sight.
	defaulted bool
	// embedders identifies the receivers that have handed the call on to a value that they embed.
	embedders []uint64
}

// to returns the same call with another callee.
func (c *call) to(sig *sketch.Signature, args []*flow.Value) *call {
	other := *c
	other.sig, other.args = sig, args
	return &other
}

// spelling returns the callee in the user's words. A method at the end
// of a chain of calls, or behind a function value, is named with its type.
func (c *call) spelling() string {
	switch {
	case c.in == nil || c.in.Key == "":
		return c.sig.Name
	case c.in.Op == sketch.Dynamic && c.sig.Recv != "":
		return c.sig.Local()
	case c.in.Sig != nil && c.in.Key == c.in.Sig.Name:
		return c.in.Sig.Local()
	}
	return c.in.Key
}

// A callee is what is known of a function before its arguments are.
type callee struct {
	fn      *sketch.Func
	entry   *catalog.Func
	covered bool
	habits  catalog.Habit
	// declared is what a directive or a setting says of it.
	declared config.Function
	// telling says that its name tells of an effect, and renews of a login.
	telling, renews bool
	// exits says that it ends the process, and tidies that its name is that of a clean-up.
	exits, tidies bool
	// attaches says that it makes an option or a context that carries its last argument as a key.
	attaches bool
	// foreign says that it belongs to a library that the catalog does not describe.
	foreign bool
	// handmade is the kind of the hand-written policy whose method it is.
	handmade catalog.Kind
	// implementation is the one type that the method of an interface is known to be called on.
	implementation string
	// fullMethod is its name as an RPC, once an interceptor has asked for that.
	fullMethod string
}

// does reports whether the catalog gives a function one of some behaviours.
func (c *callee) does(ops ...catalog.Op) bool {
	return c.entry != nil && slices.Contains(ops, c.entry.Op)
}

func (m *machine) calleeOf(sig *sketch.Signature) *callee {
	if c := m.callees[sig]; c != nil {
		return c
	}
	symbol := sig.Symbol()
	body := m.prog.Lookup(symbol)
	c := &callee{fn: body.Func, entry: summary.Entry(sig), habits: catalog.HabitsOf(sig.Name), implementation: body.Implementation}
	if len(sig.Params) == 1 && catalog.Dequeues(shortName(symbol)) {
		c.habits = catalog.Advances
	}
	if c.entry == nil && drawsText(c.fn) {
		c.entry = catalog.Generator
	}
	c.covered = sig.Package != m.prog.Path && (catalog.Covers(sig.Package) || sig.Recv == "error")
	c.declared = config.Function{Is: body.Declared, Key: body.DeclaredKey}
	if i := slices.IndexFunc(m.cfg.Functions, func(f config.Function) bool { return f.Name == symbol }); i >= 0 {
		c.declared = m.cfg.Functions[i]
	}
	c.telling = !c.covered && m.isTelling(sig.Name)
	c.foreign = c.entry == nil && (c.covered && !catalog.IsStandard(sig.Package) && !catalog.Lists(sig.Package) || c.fn != nil && c.fn.Dependency)
	c.renews = c.fn != nil && catalog.Renewing.In(sig.Name)
	c.attaches = c.entry == nil && m.attachesKey(sig)
	c.tidies = catalog.Tidying.Starts(sig.Name)
	c.handmade = m.handmadeKind(c.fn)
	m.callees[sig] = c
	c.exits = isFatal(sig) || m.onlyExits(c.fn)
	return c
}

// behind returns the call that an instruction comes to, past the project's functions that only forward it.
func (m *machine) behind(in *sketch.Instr) *sketch.Instr {
	for depth := 0; in.Op == sketch.Call && depth < maxWrappers; depth++ {
		fn := m.calleeOf(in.Sig).fn
		if fn == nil || fn.Dependency || fn.Forwarded() == nil {
			break
		}
		in = fn.Forwarded()
	}
	return in
}

// onlyExits reports whether a function makes no choice, and goes straight on to end the process.
func (m *machine) onlyExits(fn *sketch.Func) bool {
	return fn != nil && len(fn.Blocks) == 1 && fn.Reach != sketch.Active && len(fn.Sig.Results) == 0 && slices.ContainsFunc(fn.Instrs, m.exits)
}

// exits reports whether an instruction ends the process.
func (m *machine) exits(in sketch.Instr) bool {
	return in.Op == sketch.Exit || (in.Op == sketch.Call || in.Op == sketch.Invoke) && in.Flags&(sketch.Go|sketch.Defer) == 0 && m.calleeOf(in.Sig).exits
}

// blockExits reports whether a block of a function ends the process.
func (m *machine) blockExits(fn *sketch.Func, block int) bool {
	return slices.ContainsFunc(fn.Instrs[fn.Blocks[block].Start:fn.Blocks[block].End], m.exits)
}

// isFatal reports whether a function ends the process, going by its name. One
// that is given an error may do so only if there is one.
func isFatal(sig *sketch.Signature) bool {
	if len(sig.Results) > 0 || slices.ContainsFunc(sig.Params, isError) {
		return false
	}
	return catalog.Matches(catalog.Fatal, sig.Name) || sig.Name == "Exit" && len(sig.Params) > 0 && sig.Params[len(sig.Params)-1].Type.Kind == sketch.KindInt
}

func (m *machine) isTelling(name string) bool {
	names := m.cfg.TellingNames
	if names == nil {
		names = catalog.TellingNames
	}
	return slices.ContainsFunc(names, func(telling string) bool { return strings.EqualFold(telling, name) })
}

// callInstr runs a call instruction, which may also defer the call or start a goroutine.
func (m *machine) callInstr(index int32, in *sketch.Instr) *flow.Value {
	c := &call{at: m.frame.At(index), in: in, sig: in.Sig, args: m.args(in)}
	if m.policed && !m.frame.policed && m.isForItem(m.frame, index) {
		m.policed = false // a batch is no policy
		defer func() { m.policed = true }()
	}
	switch {
	case in.Flags&sketch.Defer != 0:
		m.frame.defers = append(m.frame.defers, c)
		m.deferCancel(c)
		if m.policed && m.recovers(c) {
			m.recovering = m.tick()
		}
	case in.Flags&sketch.Go != 0:
		m.spawn(func() { m.dispatch(c) })
	default:
		return m.dispatch(c)
	}
	return flow.Nil
}

// recovers reports whether a deferred call stops a panic, and is given something in which to say so.
func (m *machine) recovers(c *call) bool {
	sig := c.sig
	if c.in.Op == sketch.Dynamic {
		sig = signatureOf(c.args[0])
	}
	if sig == nil {
		return false
	}
	fn := m.calleeOf(sig).fn
	return fn != nil && fn.Instrs[0].Op == sketch.Param &&
		slices.ContainsFunc(fn.Instrs, func(in sketch.Instr) bool { return in.Op == sketch.Builtin && in.Name == "recover" })
}

func (m *machine) runDefers() {
	for _, c := range slices.Backward(m.frame.defers) {
		m.aside(func() {
			m.deferred = m.tick()
			m.dispatch(c)
		})
	}
}

func (m *machine) dispatch(c *call) *flow.Value {
	switch c.in.Op {
	case sketch.Builtin:
		return m.builtin(c)
	case sketch.Dynamic:
		return m.callValue(c.to(c.sig, c.args[1:]), c.args[0])
	}
	return m.callFunc(c)
}

// one adapts either to a single result.
func (m *machine) one(v *flow.Value, f func(*flow.Value) *flow.Value) *flow.Value {
	alts := v.Present()
	if len(alts) == 0 {
		alts = []*flow.Value{flow.Nil}
	}
	results := m.either(alts, v.Marks, func(alt *flow.Value) []*flow.Value { return []*flow.Value{f(alt.With(inherited(v)))} })
	if results == nil {
		return flow.Nil
	}
	return results[0]
}

// arguments returns the given arguments of a function, and unknown values for the rest.
func (m *machine) arguments(sig *sketch.Signature, given ...*flow.Value) []*flow.Value {
	for range sig.Params[min(len(given), len(sig.Params)):] {
		given = append(given, m.unknown(flow.Marks{Bits: flow.Input | flow.Argument}))
	}
	return given
}

// callFunc calls a function or method, minding what the team has declared of it.
func (m *machine) callFunc(c *call) *flow.Value {
	to := m.calleeOf(c.sig)
	if to.tidies {
		m.windUp(c)
	}
	m.noteAnswer(c)
	switch is := to.declared.Is; {
	case to.exits:
		m.exit()
		return flow.Nil
	case is == directive.Idempotent || is == directive.NonIdempotent:
		return m.declaredEffect(c, to)
	case is != "":
		return m.declaredPolicy(c, to.declared)
	case to.telling && (to.fn == nil || m.recursion(c, to.fn) == nil):
		return m.tellingCall(c, to)
	case to.handmade != "" && m.recording() && !c.at.Func.Dependency && c.at.Func.Sig.Recv != c.sig.Recv:
		return m.handmade(c, to)
	case to.attaches:
		return m.resolve(c, to).With(flow.Marks{}.WithKey(catalog.Key, c.args[len(c.args)-1]))
	}
	return m.resolve(c, to)
}

func (m *machine) resolve(c *call, to *callee) *flow.Value {
	if c.sig.Recv != "" && len(c.args) > 0 && isInterface(c.sig.Params[0].Type.Kind) && !to.does(catalog.Inert) {
		defaulted := m.mayBeGiven(c.at, c.args[0])
		return m.one(c.args[0], func(receiver *flow.Value) *flow.Value {
			bound := c.to(c.sig, append([]*flow.Value{receiver}, c.args[1:]...))
			bound.defaulted = defaulted
			return m.invoke(bound, to)
		})
	}
	if to.foreign && !c.at.Func.Dependency {
		for _, arg := range c.args {
			m.handed(arg, 2)
		}
	}
	switch {
	case to.entry != nil && (to.fn == nil || to.covered || catalog.Covers(c.sig.Package) || to.entry.New != "" || to.entry.Final):
		return m.apply(c, to.entry)
	case to.fn != nil:
		return m.follow(c, to)
	}
	return m.opaque(c, to)
}

func isInterface(kind sketch.Kind) bool {
	return kind == sketch.KindInterface || kind == sketch.KindError || kind == sketch.KindContext
}

// invoke calls a method of an interface on one receiver.
func (m *machine) invoke(c *call, to *callee) *flow.Value {
	receiver := c.args[0]
	if to.implementation != "" && receiver.Kind == flow.Unknown && receiver.Type == "" && m.isWorthBinding(c) {
		receiver = receiver.Typed(to.implementation)
	}
	if fn, self := m.method(receiver, c.sig.Name, 0); fn != nil {
		self = m.asReceiver(fn, self)
		bound := c.to(fn.Sig, append([]*flow.Value{self}, c.args[1:]...))
		bound.closure, bound.made = nil, cmp.Or(m.boxing(fn.Sig.Params[0].Type.Name), originOf(m.load(self)).at)
		if inner := m.calleeOf(fn.Sig); to.telling && inner.declared.Is == "" {
			return m.resolve(bound, inner)
		}
		return m.callFunc(bound)
	} else if self != receiver {
		if slices.Contains(c.embedders, receiver.ID) {
			return m.opaque(c, to) // a shared wrapper may seem to hold itself
		}
		inner := c.to(c.sig, append([]*flow.Value{self}, c.args[1:]...))
		inner.embedders = append(slices.Clip(c.embedders), receiver.ID)
		return m.resolve(inner, to)
	}
	if pkg, name := catalog.Split(m.typeOf(receiver)); catalog.Covers(pkg) && (to.entry == nil || !to.covered) {
		if entry := catalog.FindFunc(pkg, name, c.sig.Name, ""); entry != nil && entry.Op != catalog.Unlisted {
			sig := *c.sig
			sig.Package = pkg
			return m.apply(c.to(&sig, c.args), entry)
		}
	}
	if to.entry != nil {
		return m.apply(c, to.entry)
	}
	return m.opaque(c, to)
}

// asReceiver returns a value as a method takes it: a copy, if its receiver is no pointer.
func (m *machine) asReceiver(method *sketch.Func, v *flow.Value) *flow.Value {
	if method.Sig.Params[0].Type.Kind == sketch.KindStruct {
		return m.load(v)
	}
	return v
}

// isWorthBinding reports whether a call brings something to the method that the method's own package has not seen.
func (m *machine) isWorthBinding(c *call) bool {
	return m.policed || m.trial != nil || len(m.gates) > 0 || m.setup == nil && m.scan(c.args[1:]...).Keys != nil
}

// boxing returns the place where a caller in another package puts a value of a
// type into an interface, or nil. It knows the method without this package's help.
func (m *machine) boxing(typ string) *model.Place {
	for f := m.frame; f != nil && f.Func.Package != m.prog.Path; f = f.caller {
		if i := slices.IndexFunc(f.Func.Instrs, func(in sketch.Instr) bool { return in.Op == sketch.Box && in.Name == typ }); i >= 0 && f.regs[i] != nil {
			return f.At(int32(i))
		}
	}
	return nil
}

// typeOf returns the name of a value's dynamic type, or "".
func (m *machine) typeOf(v *flow.Value) string {
	if v.Type != "" || v.Kind != flow.Pointer {
		return v.Type
	}
	return m.load(v).Type
}

// method finds a method of a value that is in sight, with the receiver that it
// takes. Without one, it returns the embedded value that must have the method.
func (m *machine) method(v *flow.Value, name string, depth int) (fn *sketch.Func, receiver *flow.Value) {
	const maxEmbedding = 3
	typ := m.typeOf(v)
	if typ == "" || depth > maxEmbedding {
		return nil, v
	}
	if fn := m.prog.Lookup(typ + "." + name).Func; fn != nil {
		return fn, v
	}
	receiver = v
	for _, embed := range m.prog.Lookup(typ).Embeds {
		embed.Type.Equipped = true
		ref := &sketch.Instr{Name: embed.Name, Key: typ + "." + embed.Name, Type: embed.Type}
		inner := m.field(v, embed.Name, ref)
		if embed.Type.Kind == sketch.KindStruct && v.Kind != flow.Record {
			inner = fieldAddress(v, ref)
		}
		if embed.Type.Kind != sketch.KindInterface {
			inner = inner.Typed(embed.Type.Name)
		}
		if fn, self := m.method(inner, name, depth+1); fn != nil {
			return fn, self
		}
		pkg, local := catalog.Split(embed.Type.Name)
		if m.prog.Lookup(typ).Methods != nil && slices.Contains(m.prog.Lookup(typ).Methods, typ+"."+name) {
			break
		}
		if inner.Kind != flow.Zero && (embed.Type.Kind == sketch.KindInterface && depth == 0 && m.typeOf(inner) != typ || catalog.FindFunc(pkg, local, name, "") != nil) {
			receiver = inner
		}
	}
	return nil, receiver
}

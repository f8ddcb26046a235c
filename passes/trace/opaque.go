package trace

import (
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/sketch"
)

// harmless marks the result of a library's function that the catalog does not
// list. As an option, it changes no setting that the model cares about.
type harmless struct{}

// A generator is a source of random bytes.
type generator struct{}

// A contextOption is an option out of sight that has been made from a context, and a clientOption one made from an HTTP client.
type (
	contextOption struct{ ctx *flow.Value }
	clientOption  struct{}
)

func (contextOption) Entity() {}
func (clientOption) Entity()  {}
func (harmless) Entity()      {}
func (generator) Entity()     {}

// unresolved calls a function value that is out of sight.
func (m *machine) unresolved(c *call, fn *flow.Value) *flow.Value {
	_, name := catalog.Split(c.spelling())
	to := &callee{habits: catalog.HabitsOf(name), covered: fn.Entity == harmless{}, telling: m.isTelling(name)}
	if to.telling {
		return m.standIn(c, to)
	}
	if m.trial != nil && len(c.args) == 0 && catalog.Rewinds(name) {
		m.trial.rewinds = true
	}
	if fn.Entity == (clientOption{}) && len(c.args) == 1 {
		m.replaceFields(c.args[0], m.isBare, m.input()) // the struct's default client
	}
	for _, arg := range c.args {
		// It may be an option or a request editor.
		if !to.covered && len(c.args) == 1 && m.trial == nil {
			m.unseal(arg)
			m.unsettleMaps(arg)
		}
		if !to.covered {
			m.unsettle(arg)
		}
	}
	return m.opaque(c, to)
}

// unsettle notes that code out of sight may have changed a library's value, or the one that a struct embeds.
func (m *machine) unsettle(p *flow.Value) {
	content := m.load(p)
	if content.Kind != flow.Record {
		return
	}
	if t := catalog.FindType(content.Type); t != nil {
		m.setSlot(p, absorbed, m.unknown(flow.Marks{Bits: flow.Unsettled}))
		m.bounded[originOf(content).at.Site()] = m.bounded[originOf(content).at.Site()] || t.Bare
		return
	}
	for _, embed := range m.prog.Lookup(content.Type).Embeds {
		if inner, _ := content.Slot(embed.Name); inner != nil && inner.Kind == flow.Pointer && m.isCatalogued(inner) {
			m.unsettle(inner)
		}
	}
}

// replaceFields stores a value in each field of a struct whose content passes a test.
func (m *machine) replaceFields(p *flow.Value, test func(*flow.Value) bool, v *flow.Value) {
	for _, field := range m.load(p).Parts {
		if test(field.Value) {
			m.setSlot(p, field.Name, v)
		}
	}
}

// unsettleMaps notes that an option out of sight may add to the maps in a struct, as one does that sets a header.
func (m *machine) unsettleMaps(p *flow.Value) {
	for _, field := range m.load(p).Parts {
		if o, ok := field.Value.Entity.(*object); ok && o.typ.Kind == sketch.KindMap {
			m.setSlot(field.Value, absorbed, m.unknown(flow.Marks{Bits: flow.Unsettled}))
		}
	}
}

// opaque stands in for a call whose body is not followed, going by Go's conventions.
func (m *machine) opaque(c *call, to *callee) *flow.Value {
	if result := m.errorMethod(c); result != nil {
		return result
	}
	if m.trial != nil && testsFailure(c.sig) && c.args[0].IsZero() {
		return flow.False
	}
	if m.returnsReceiver(c, to) {
		return c.args[0]
	}
	// A clock that tests can replace has the methods of package time.
	if c.sig.Name == "AfterFunc" && len(c.sig.Results) == 1 {
		if fn := c.ofKind(sketch.KindFunc); fn != nil {
			return m.afterFunc(c.at, fn)
		}
	}
	if to.habits&catalog.Logs != 0 && len(c.sig.Results) == 0 {
		return flow.Nil
	}
	m.touchSocket(c, to.habits, to.covered)
	m.passOver(to.fn)
	if m.trial != nil && catalog.Matches(catalog.Evicting, c.sig.Name) {
		m.trial.evicted(m)
	}
	if c.sig.Recv != "" && catalog.Matches(catalog.Rewinding, c.sig.Name) {
		m.seek(c.args[0])
	}
	marks := m.scan(c.args...)
	if args, _ := c.params(); len(args) == 2 && strings.Contains(c.sig.Name, "Header") && m.keyStrength(args[0].Text) != catalog.NotKey {
		marks = flow.Marks{}.WithKey(args[0].Text, args[1]) // an option such as WithHeader
	}
	if catalog.Matches(catalog.Decoding, c.sig.Name) {
		m.noteFeed(c.at, marks.Answered)
		if m.trial != nil && to.covered && c.sig.Recv != "" && !isOld(c.args[0], m.trial.start) {
			marks = marks.Plus(m.readOut(c.at, c.args[0]))
		}
	}
	if !to.covered {
		if marks.Bits |= flow.Input | flow.Hidden; !marks.Has(flow.Answer | flow.Verdict) {
			marks.Bits |= flow.Volatile
		}
		m.handOver(c, to)
		m.noteSetter(c)
	} else if c.sig.Package == "reflect" && c.sig.Name == "ValueOf" {
		m.unseal(c.args[0])
	} else if catalog.Matches(catalog.Environment, c.sig.Package) {
		marks.Bits |= flow.Input | flow.Volatile
	}
	if m.trial != nil && (slices.ContainsFunc(c.args, m.showsOutcome) && !to.covered || m.hit && slices.ContainsFunc(c.args, isSentinel)) {
		marks.Bits |= flow.Judged
	}
	if marks.Has(flow.Answer) && len(c.args) > 1 && slices.ContainsFunc(m.flatten(c.args[len(c.args)-1]), namesVerdict) {
		marks.Bits = marks.Bits&^flow.Answer | flow.Verdict
	}
	m.mutate(c, to, &marks)
	m.lend(c)
	if to.fn == nil && !to.covered && isGenerator(c.sig) {
		marks = marks.Plus(flow.Marks{Bits: flow.Random, Born: m.birth(c.at)})
	}

	if c.in != nil && c.in.Name == catalog.SyncOffer && m.isCatalogued(c.args[2]) {
		return m.results(c.sig, marks, flow.Join(c.args[2], m.unknown(marks), flow.Marks{}), nil)
	}
	err, ranCallback := m.callbacks(c, marks)
	if ctx := m.wrapContext(c, marks); ctx != nil && !c.sig.Fails() {
		values := m.resultList(c.sig, marks, nil, nil)
		values[contextResult(c.sig)] = ctx
		return m.tuple(values)
	}
	switch {
	case err != nil || !c.sig.Fails():
	case m.trial != nil && to.covered && len(c.args) > 0 && c.args[0].IsZero() && catalog.Matches(catalog.Parsers, c.sig.Symbol()):
		err = m.special(new(fault), flow.Marks{}) // as with a header that is not there
	case len(c.args) > 0 && carried(c.args[0]) != nil:
		err = m.carriedError(c.args[0])
	case (len(c.sig.Results) == 1 || to.covered) && slices.ContainsFunc(c.sig.Params, isError):
		err = m.wrapped(c, marks)
	case len(c.sig.Results) == 1 && to.habits&catalog.Complains != 0 && !isGetter(c.sig):
		err = m.special(new(fault), marks.Cause())
	case !to.covered && !ranCallback && (to.fn == nil || to.fn.Dependency) && !catalog.Matches(catalog.Coding, c.sig.Name) && !appliesOption(c):
		return m.unseen(c, to, marks)
	case to.covered && m.trial == nil:
		err = m.unknown(flow.Marks{Bits: flow.Unmarked, Answered: marks.Answered})
	}
	return m.decorate(c, to, m.results(c.sig, marks, nil, err))
}

// lend notes what a call that may fail can set through its arguments, lest the code that tests it seem dead:
// a struct that is passed empty to be filled in, and the variables that the hooks in a struct assign.
func (m *machine) lend(c *call) {
	if !c.sig.Fails() {
		return
	}
	for i, arg := range c.args[:min(len(c.args), len(c.sig.Params))] {
		if arg.Kind != flow.Pointer {
			continue
		}
		isReceiver := i == 0 && c.sig.Recv != ""
		if !isReceiver && len(c.sig.Results) == 1 && !c.sig.Params[i].Type.Equipped && m.isBlank(arg) {
			m.store(arg, m.input())
		}
		for _, field := range m.load(arg).Parts {
			if hook, ok := field.Value.Entity.(*closure); ok {
				m.forgetAssigned(hook)
			}
		}
	}
}

// forgetAssigned makes unknown those variables that hold a constant, and that a literal assigns to.
func (m *machine) forgetAssigned(hook *closure) {
	fn := m.calleeOf(hook.sig).fn
	if fn == nil || !fn.IsLiteral() {
		return
	}
	for _, in := range fn.Instrs {
		if in.Op != sketch.Store {
			continue
		}
		if i := int(in.Args[0]) - len(fn.Sig.Params); i >= 0 && i < len(hook.captured) && isConstant(m.load(hook.captured[i])) {
			m.store(hook.captured[i], m.unknown(flow.Marks{Bits: flow.Input | flow.Volatile | flow.Judged}))
		}
	}
}

// appliesOption reports whether a dependency's constructor calls a function value on nothing but the value that it builds.
func appliesOption(c *call) bool {
	return c.sig.Name == "" && len(c.args) == 1 && c.args[0].Kind == flow.Pointer && c.at.Func.Dependency && c.at.Func.Sig.Variadic
}

// testsFailure reports whether a function is named for telling a kind of error, as IsTimeout is. No error is of such a kind.
func testsFailure(sig *sketch.Signature) bool {
	return sig.Recv == "" && len(sig.Params) > 0 && isError(sig.Params[0]) && len(sig.Results) == 1 && sig.Results[0].Kind == sketch.KindBool &&
		strings.HasPrefix(sig.Name, "Is") && !catalog.Succeeding.In(sig.Name)
}

// isGenerator reports whether an interface's method takes nothing and is named for making an id, as NewID is.
func isGenerator(sig *sketch.Signature) bool {
	return isGetter(sig) && catalog.Generating.Starts(sig.Name) && catalog.Identifying.In(sig.Name+" "+sig.Recv)
}

// isGetter reports whether a method takes no argument, as rows.Err does, which makes no error but asks for one.
func isGetter(sig *sketch.Signature) bool { return sig.Recv != "" && len(sig.Params) == 1 }

func isError(v sketch.Var) bool { return v.Type.Kind == sketch.KindError }

func isContext(v sketch.Var) bool { return v.Type.Kind == sketch.KindContext }

func namesVerdict(v *flow.Value) bool {
	name, _ := v.Exact()
	verdict, _ := catalog.VerdictName(name, true)
	return verdict
}

// returnsReceiver reports whether a call is a link in a library's builder chain that sets nothing of interest.
func (m *machine) returnsReceiver(c *call, to *callee) bool {
	if !to.covered || c.sig.Recv == "" || len(c.sig.Results) != 1 {
		return false
	}
	result := c.sig.Results[0]
	return result.Name != "" && result.Kind != sketch.KindStruct && result.Name == c.sig.Params[0].Type.Name &&
		(catalog.FindType(result.Name) != nil || catalog.FindType(m.typeOf(c.args[0])) != nil)
}

// handOver notes that code out of sight now has the arguments.
func (m *machine) handOver(c *call, to *callee) {
	for i, arg := range c.args {
		m.escape(arg)
		for _, alt := range arg.Present() {
			if to.habits&catalog.Logs == 0 {
				if (i > 0 || c.sig.Recv == "") && !usesUp(c, i) {
					m.rewind(alt)
				}
				if i < len(c.sig.Params) && c.sig.Params[i].Type.Kind == sketch.KindInterface && c.sig.Fails() {
					m.unseal(alt)
				}
				m.handed(alt, 2)
				m.unserve(alt)
			}
		}
	}
	takesDuration := slices.ContainsFunc(c.sig.Params, func(v sketch.Var) bool { return v.Type.Kind == sketch.KindDuration })
	if m.trial != nil && renews(c, to) {
		m.trial.renewed(m, c.at)
	}
	unnamed := m.trial != nil && c.sig.Name == "" && m.hit && c.at.Depth <= m.trial.policy.At.Depth+1
	if m.trial != nil && to.habits&catalog.Logs == 0 && (to.habits&catalog.Pauses != 0 || takesDuration && !c.sig.Fails() || unnamed && len(c.sig.Results) == 0 || m.mayPace(c, to)) {
		m.trial.paused(m, &pause{at: c.at})
	}
}

// noteSetter is told of a method out of sight. One that is named for setting, and is given nothing but a context, keeps that.
func (m *machine) noteSetter(c *call) {
	args, params := c.params()
	if c.sig.Recv != "" && len(params) == 1 && isContext(params[0]) && len(c.sig.Results) == 0 && catalog.Configuring.Starts(c.sig.Name) {
		m.replaceFields(c.args[0], isScope, args[0])
	}
}

// mayPace reports whether a call out of sight admits the rounds of the retry on
// trial, as in "for r.Next(ctx)" and "limiter.Take()", and so may wait between them.
func (m *machine) mayPace(c *call, to *callee) bool {
	_, params := c.params()
	if to.fn != nil || c.at.Depth > m.trial.policy.At.Depth+1 || slices.ContainsFunc(params, func(v sketch.Var) bool { return !isContext(v) }) {
		return false
	}
	admits := len(c.sig.Results) > 0 && c.sig.Results[len(c.sig.Results)-1].Kind == sketch.KindBool
	return admits && (c.sig.Name == "" || to.habits&catalog.Advances != 0) || catalog.Matches(catalog.Pacing, c.sig.Name)
}

// renews reports whether a call out of sight may give the next attempt a new credential or connection.
func renews(c *call, to *callee) bool {
	if to.habits&(catalog.Logs|catalog.Pauses|catalog.Complains) != 0 {
		return false
	}
	_, name := catalog.Split(c.spelling())
	return catalog.Renewing.In(name)
}

// mutate applies what a function's name says that it does to its arguments.
func (m *machine) mutate(c *call, to *callee, marks *flow.Marks) {
	if len(c.args) == 0 {
		return
	}
	first, method := c.args[0], c.sig.Recv != ""
	if to.habits&catalog.Advances != 0 && method && (m.trial == nil || isOld(first, m.trial.start)) && (to.covered || !c.sig.Fails() || to.habits&catalog.Inquires == 0) {
		marks.Moved = max(marks.Moved, m.advance())
		if marks.Bits |= flow.Volatile; to.covered || !c.sig.Fails() {
			m.absorb(first, flow.Marks{Moved: marks.Moved})
		}
	}
	// A decoder that outlives the round gives its next value, and an atomic that is set after a failure another one.
	if m.trial != nil && method && to.covered && isOld(first, m.trial.start) && (catalog.Matches(catalog.Decoding, c.sig.Name) || m.hit && c.sig.Name == "Store" && c.sig.Package == "sync/atomic") {
		marks.Moved = m.advance()
	}
	if method && len(c.sig.Results) == 1 && c.sig.Results[0].Name == c.sig.Params[0].Type.Name && to.habits&catalog.Logs == 0 && c.in != nil && c.in.Flags&sketch.Unused != 0 {
		m.absorb(first, *marks) // a builder's link whose result is dropped must change the builder
	}
	if catalog.Matches(catalog.Swapping, c.sig.Name) && catalog.Matches(catalog.Containers, c.sig.Package) {
		m.stow(c)
	}
	if to.habits&catalog.Absorbs != 0 && (to.covered || len(c.sig.Results) == 0) {
		m.absorb(first, *marks)
		if catalog.Matches(catalog.Containers, c.sig.Package) {
			m.stow(c)
		}
	}
	if to.habits&catalog.Fills != 0 || !to.covered && to.habits&(catalog.Logs|catalog.Absorbs) == 0 && c.sig.Fails() && len(c.sig.Results) == 1 && c.sig.Name == "" {
		if marks.Has(flow.Answer) || c.sig.Package == "sync" {
			marks.Born = 0 // what a store gives back may be older than what it was offered
		}
		filled := marks.Plus(flow.Marks{Bits: flow.Input})
		for i, arg := range c.args[:min(len(c.args), len(c.sig.Params))] {
			t := c.sig.Params[i].Type
			// A library's value, such as a response, is what is read from.
			if (i > 0 || !method) && catalog.FindType(t.Name) == nil && (t.Kind == sketch.KindPointer || t.Kind == sketch.KindInterface || c.sig.Variadic && i == len(c.sig.Params)-1) {
				m.fillAll(arg, filled)
			}
		}
		if c.sig.Package == "sync" {
			m.stow(c)
		}
	}
}

// stow notes that a call puts its arguments in a container, whose users are out of sight.
func (m *machine) stow(c *call) {
	m.escape(m.newList(c.args...))
	for _, arg := range c.args {
		m.handed(arg, 1)
	}
}

// fillAll fills the variable that v points to, or those that a list points to.
func (m *machine) fillAll(v *flow.Value, marks flow.Marks) {
	for _, target := range m.flatten(v) {
		if target.Kind != flow.Unknown || target.Base == nil && !target.Has(flow.Answer) {
			m.fill(target, marks)
		}
	}
}

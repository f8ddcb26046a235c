package trace

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/sketch"
)

// A use is a call of a function that the catalog lists.
type use struct {
	*call
	entry *catalog.Func
	// subject points to the value that the call makes, changes or applies.
	subject *flow.Value
}

// params returns the arguments without the receiver, and their parameters.
func (c *call) params() ([]*flow.Value, []sketch.Var) {
	n, from := min(len(c.args), len(c.sig.Params)), 0
	if c.sig.Recv != "" {
		from = min(1, n)
	}
	return c.args[from:n], c.sig.Params[from:n]
}

// ofKind returns the first argument of a kind, or nil.
func (c *call) ofKind(kind sketch.Kind) *flow.Value {
	args, params := c.params()
	if i := slices.IndexFunc(params, func(p sketch.Var) bool { return p.Type.Kind == kind }); i >= 0 {
		return args[i]
	}
	return nil
}

// text returns the argument that is named for a statement, or else the first string, or nil.
// A project's own interface may take a label before it.
func (c *call) text() *flow.Value {
	args, params := c.params()
	if i := slices.IndexFunc(params, func(p sketch.Var) bool {
		return p.Type.Kind == sketch.KindString && catalog.Matches(catalog.Statements, p.Name)
	}); i >= 0 {
		return args[i]
	}
	return c.ofKind(sketch.KindString)
}

// apply does what the catalog says that a call does.
func (m *machine) apply(c *call, entry *catalog.Func) *flow.Value {
	u := &use{call: c, entry: entry}
	u.subject = m.subject(u)
	var result *flow.Value
	switch {
	case entry.Send != nil:
		return m.send(u)
	case entry.Run.Kind != catalog.NoSource:
		return m.runCallback(u)
	case entry.Test != 0:
		r := reply{err: c.ofKind(sketch.KindError), value: c.ofKind(sketch.KindPointer)}
		if entry.Shallow {
			r.err = r.err.Map(unlessWrapped)
		}
		if status := c.ofKind(sketch.KindInt); status != nil {
			r.value = flow.Nil.WithSlot(catalog.Status, status)
		}
		return m.results(c.sig, flow.Marks{}, m.failsWith(entry.Test, r), flow.Nil)
	case entry.Op != catalog.NoOp:
		result = m.operation(u)
	}
	if result != nil && entry.Returns.Kind == catalog.NoSource || len(c.sig.Results) == 0 {
		return result
	}
	if result = u.subject; entry.Returns.Kind != catalog.NoSource {
		result = m.source(u, entry.Returns)
	}
	switch kind := c.sig.Results[0].Kind; {
	case result == nil || kind == sketch.KindError && len(c.sig.Results) == 1 && entry.Returns.Kind == catalog.NoSource:
		result = nil
	case kind == sketch.KindError && len(c.sig.Results) == 1:
		return result
	case kind == sketch.KindStruct:
		result = m.load(result)
	case kind == sketch.KindDuration && entry.Returns.Kind == catalog.NoSource:
		result = m.delayOf(m.load(result), c.sig)
	}
	var err *flow.Value
	if m.trial == nil {
		err = m.unknown(flow.Marks{Bits: flow.Unmarked})
	}
	return m.results(c.sig, flow.Marks{}, result, err)
}

// subject finds or makes the value that a call is about, and gives it its settings.
func (m *machine) subject(u *use) *flow.Value {
	e := u.entry
	sets := len(e.Set)+len(e.Add)+len(e.Merge)+len(e.Defaults) > 0
	var p *flow.Value
	switch {
	case e.New != "":
		p = m.build(u, e.New)
	case e.From.Kind != catalog.NoSource:
		p = m.source(u, e.From)
	case u.sig.Recv != "":
		p = u.args[0]
	case sets:
		p = m.newObject(m.newRecord("", u.at))
	default:
		return nil
	}
	if e.Copy && (sets || p.Kind != flow.Zero) || sets && p.Kind == flow.Record {
		if e.BindsContext() && u.in != nil && u.in.Flags&sketch.Unused != 0 {
			m.dropped(u.at)
		}
		original, content := p, m.load(p)
		if e.Builds && content.Kind == flow.Record && content.Has(flow.Shared) && m.setup == nil {
			content = new(*content) // a builder that is kept gives a new policy each time
			content.Entity = m.newRecord(content.Type, u.at).Entity
		}
		p = m.newObject(content).With(inherited(p))
		p.Type = original.Type
	}
	m.set(u, p, e.Defaults)
	for _, from := range e.Merge {
		for _, option := range m.flatten(m.source(u, from)) {
			m.merge(u, p, option)
		}
	}
	m.set(u, p, e.Set)
	for _, name := range sortedKeys(e.Add) {
		v := m.source(u, e.Add[name])
		if t := catalog.FindType(v.Type); t != nil {
			name = cmp.Or(t.Joins, name)
		}
		m.add(p, name, v)
	}
	m.noteRetrier(u, p)
	return p
}

func sortedKeys(settings catalog.Settings) []string {
	if len(settings) == 0 {
		return nil
	}
	return slices.Sorted(maps.Keys(settings))
}

// build makes a value of a library's type.
func (m *machine) build(u *use, typ string) *flow.Value {
	if !strings.Contains(typ, ".") {
		typ = u.sig.Package + "." + typ
	}
	record := m.newRecord(typ, u.at)
	if t := catalog.FindType(typ); t != nil && t.Fields["Header"] == catalog.Header {
		record.Parts = append(record.Parts, flow.Part{Name: catalog.Header, Value: m.newObject(m.newRecord("", nil))})
	}
	if typ == catalog.HTTPClient && u.at != nil && u.sig.Package != "net/http" { // a library gives its client a transport of its own
		record.Parts = append(record.Parts, flow.Part{Name: catalog.Inner, Value: m.newObject(m.newRecord(catalog.HTTPTransport, u.at)).Typed(catalog.HTTPTransport)})
	}
	p := m.newObject(record)
	m.noteBuilt(p)
	return p
}

func (m *machine) set(u *use, p *flow.Value, settings catalog.Settings) {
	for _, name := range sortedKeys(settings) {
		v := m.source(u, settings[name])
		if catalog.IsTimeout(name) && settings[name].Kind == catalog.FromArg && v.Kind != flow.Unknown {
			m.noteLimit(u.at, v, 0)
		}
		if name == catalog.URL && m.trial != nil && m.hit && isOld(p, m.trial.start) {
			v = v.With(flow.Marks{Moved: m.advance()}) // a client fails over
		}
		// A path that leads to no field leaves the library's default.
		if len(settings[name].Path) == 0 || v != flow.Nil {
			m.setSlot(p, name, v)
		}
	}
}

// add appends to a setting that is a list.
func (m *machine) add(p *flow.Value, name string, v *flow.Value) {
	old, _ := m.load(p).Slot(name)
	if old == nil && m.load(p).Kind == flow.Choice {
		old = m.slot(p, name)
	}
	m.setSlot(p, name, m.newList(slices.Concat(m.flatten(old), m.flatten(v))...))
}

// merge lays the settings of an option over those of p.
func (m *machine) merge(u *use, p, option *flow.Value) {
	for _, option := range option.Present() {
		switch content := m.load(option); {
		case option.Entity == harmless{} && content.Kind != flow.Record:
		case option.Kind == flow.Special:
			m.callWith(u.at, option, func(sketch.Type) *flow.Value { return p })
		case content.Kind == flow.Record:
			if _, bottom := content.Slot(""); bottom != nil {
				m.forget(p)
			}
			if made := originOf(content).at; m.own(made) && !m.own(u.at) && !u.at.Func.Dependency {
				m.setSlot(p, tuned, m.special(&origin{at: made}, flow.Marks{})) // the other package has not seen this option
			}
			for _, part := range content.Parts {
				if catalog.IsList(part.Name) {
					m.add(p, part.Name, part.Value)
				} else if part.Name == catalog.Repeats {
					m.setSlot(p, part.Name, m.load(part.Value)) // it may be optional
				} else {
					m.setSlot(p, part.Name, part.Value)
				}
			}
		case content.Kind != flow.Zero:
			m.forget(p)
		}
	}
}

// forget notes that any setting of p may have been changed out of sight.
func (m *machine) forget(p *flow.Value) {
	old := m.load(p)
	open := &flow.Value{Kind: flow.Record, ID: m.newID(), Type: old.Type, Entity: old.Entity, Base: m.input()}
	for _, part := range old.Parts {
		if catalog.IsList(part.Name) {
			open.Parts = append(open.Parts, part)
		}
	}
	m.store(p, open)
}

// source evaluates one of the catalog's references to a value.
func (m *machine) source(u *use, s catalog.Source) *flow.Value {
	var v *flow.Value
	switch args, _ := u.params(); s.Kind {
	case catalog.FromArg:
		if i := (s.Index + len(args)) % max(len(args), 1); s.Index < len(args) && i >= 0 && i < len(args) {
			v = args[i]
		}
	case catalog.FromArgs:
		v = m.newList(args...)
	case catalog.FromReceiver:
		v = u.args[0]
	case catalog.FromSubject:
		v = u.subject
	case catalog.FromString:
		v = u.text()
	case catalog.FromCallback:
		v = u.ofKind(sketch.KindFunc)
	case catalog.FromNumber:
		v = flow.Num(s.Num)
	case catalog.FromText:
		v = flow.Str(s.Name)
	case catalog.FromVerb:
		v = flow.Str(strings.ToUpper(catalog.Words(u.sig.Name)[0]))
		v.Entity = u.at.Frame
	case catalog.FromContext:
		if v = m.clientIn(u.ofKind(sketch.KindContext)); v != flow.Nil {
			break
		}
		fallthrough
	case catalog.FromVar:
		v = m.load(m.global(s.Name, sketch.Type{Kind: sketch.KindPointer, Equipped: true}))
	case catalog.FromNew:
		v = m.build(u, s.Name)
	case catalog.FromNowhere:
		v = m.input()
	}
	if v == nil {
		return flow.Nil
	}
	for _, name := range s.Path {
		v = m.slot(v, name)
	}
	return v
}

// operand returns what a built-in behaviour works on.
func (m *machine) operand(u *use) *flow.Value {
	if u.entry.Arg.Kind != catalog.NoSource {
		return m.source(u, u.entry.Arg)
	}
	if len(u.args) == 0 {
		return flow.Nil
	}
	return u.args[0]
}

// settings is a library's value, read with the help of its type.
type settings struct {
	*catalog.Type
	record *flow.Value
}

// settingsOf returns the settings of one value. fallback is the type that the
// call takes it for, should it be out of sight.
func (m *machine) settingsOf(v *flow.Value, fallback *catalog.Type) settings {
	record := m.load(v)
	if record.Kind == flow.Choice {
		record = m.input()
	}
	if t := catalog.FindType(record.Type); t != nil {
		return settings{t, record}
	}
	if record.Type != "" && !catalog.Covers(packageOf(record.Type)) {
		// The user's own implementation, which a library may have wrapped with a context.
		ctx, _ := record.Slot(catalog.Context)
		if record = m.input(); ctx != nil {
			record = record.WithSlot(catalog.Context, ctx)
		}
	}
	return settings{fallback, record}
}

// get returns a setting: nil if it is unset, and an unknown value if it is out of sight.
func (s settings) get(name string) *flow.Value {
	slot, bottom := s.record.Slot(name)
	if slot == nil && bottom != nil && bottom.Kind != flow.Zero {
		return bottom.Derive(name)
	}
	return slot
}

// given returns a setting that is in sight, or nil.
func (s settings) given(name string) *flow.Value {
	slot, _ := s.record.Slot(name)
	return slot
}

// inSight reports whether all the settings are known.
func (s settings) inSight() bool {
	_, bottom := s.record.Slot("")
	return bottom == nil || bottom.Kind == flow.Zero
}

// isOn reports whether a setting may be other than zero.
func (s settings) isOn(name string) bool {
	v := s.given(name)
	return v != nil && len(v.Present()) > 0
}

// number returns the largest value that a setting is known to have.
func (s settings) number(name string) (n float64, ok bool) { return largest(s.get(name)) }

func largest(v *flow.Value) (n float64, ok bool) {
	if v == nil {
		return 0, false
	}
	for i, alt := range v.Alternatives() {
		x, known := alt.Number()
		if !known {
			return 0, false
		}
		if i == 0 || x > n {
			n = x
		}
	}
	return n, true
}

func packageOf(symbol string) string {
	pkg, _ := catalog.Split(symbol)
	return pkg
}

// shortName returns a symbol with only the name of its package: "http.DefaultClient".
func shortName(symbol string) string { return symbol[strings.LastIndexByte(symbol, '/')+1:] }

// learnSettings runs the functions that configure a library by name, wherever they are called from.
func (m *machine) learnSettings() {
	for _, fn := range m.prog.Funcs {
		for i := range fn.Instrs {
			if in := &fn.Instrs[i]; in.Op == sketch.Call && catalog.Covers(in.Sig.Package) && !catalog.IsStandard(in.Sig.Package) {
				if m.calleeOf(in.Sig).does(catalog.Register) {
					m.runCallers(fn.Func, 2)
				}
			}
		}
	}
}

// runCallers runs a function for what it stores: from its callers, if it takes arguments and has any.
func (m *machine) runCallers(fn *sketch.Func, depth int) {
	if callers := m.prog.Callers(fn); depth > 0 && len(fn.Sig.Params) > 0 && len(callers) > 0 {
		for _, caller := range callers {
			m.runCallers(caller, depth-1)
		}
	} else {
		m.configuring = true
		m.runSetup(fn.Symbol)
		m.configuring = false
	}
}

package trace

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/sketch"
)

// An ending is how an effect ended: in the way that is on trial, or in a fixed way.
type ending struct {
	tried bool
	fixed catalog.Outcome
}

// A failure is the error of an effect in a trial.
type failure struct{ ending }

// A carrier is a result that holds its effect's failure, as a Redis command or an SQL row does.
type carrier struct{ err *flow.Value }

// A reading is a status, a code or a text that depends on how an effect ended.
type reading struct {
	ending
	values table
	// lenient marks an HTTP status, whose success equals any 2xx. full says that it has content, and so is no 204.
	lenient, full bool
}

// A fault is an error that the program makes.
type fault struct {
	wraps []*flow.Value
	// quotes holds an error whose text it includes.
	quotes *flow.Value
	// mark is what the package named by marker has put on it.
	mark   catalog.Op
	marker string
	// code is the gRPC code that it is made with, if any.
	code *flow.Value
	// sentinel names the package variable that holds it, and text is its message or format.
	sentinel, text string
}

func (*failure) Entity() {}
func (*carrier) Entity() {}
func (*reading) Entity() {}
func (*fault) Entity()   {}

// judged marks what code out of sight makes of a failure.
var judged = flow.Marks{Bits: flow.Judged}

// ended reports whether an effect ended in one of the given ways.
func (m *machine) ended(e ending, set catalog.Outcomes) bool {
	if e.tried && m.trial != nil {
		return m.trial.is(set)
	}
	return set.Has(e.fixed)
}

// A table holds a value for each outcome.
type table [catalog.NumOutcomes]*flow.Value

func tabulate(of func(*catalog.Traits) *flow.Value) (t table) {
	for o := range catalog.NumOutcomes {
		t[o] = of(o.Traits())
	}
	return t
}

var (
	httpStatus = tabulate(func(t *catalog.Traits) *flow.Value { return flow.Num(float64(t.Status)) })
	grpcCode   = tabulate(func(t *catalog.Traits) *flow.Value { return flow.Num(float64(t.Code)) })
	errorText  = tabulate(func(t *catalog.Traits) *flow.Value { return flow.Str(t.Text()) })
	netOp      = tabulate(func(t *catalog.Traits) *flow.Value { return flow.Str(t.Op) })
	sqlState   = tabulate(func(t *catalog.Traits) *flow.Value { return flow.Str(t.State) })
	sqlNumber  = tabulate(func(t *catalog.Traits) *flow.Value { return flow.Num(float64(t.Number)) })
)

func newReading(e ending, values table) *reading { return &reading{ending: e, values: values} }

func (r *reading) mapped(f func(*flow.Value) *flow.Value) *reading {
	mapped := &reading{ending: r.ending}
	for o, v := range r.values {
		mapped.values[o] = f(v)
	}
	return mapped
}

func (r *reading) equals(c *flow.Value) *reading {
	return r.mapped(func(v *flow.Value) *flow.Value {
		return flow.Bool(v.Num == c.Num && v.Text == c.Text || r.lenient && v.Num == 200 && c.Num > 200 && c.Num < 300 && (!r.full || c.Num != http.StatusNoContent))
	})
}

// decide returns the truth of a reading.
func (m *machine) decide(r *reading) bool {
	var set catalog.Outcomes
	for o, v := range r.values {
		if !v.IsZero() {
			set |= catalog.Of(catalog.Outcome(o))
		}
	}
	return m.ended(r.ending, set)
}

// pin returns the one value that a reading has in this trial.
func (m *machine) pin(v *flow.Value) *flow.Value {
	r, ok := v.Entity.(*reading)
	if !ok {
		return v
	}
	for o := range catalog.NumOutcomes {
		if m.ended(r.ending, catalog.Of(o)) {
			return r.values[o]
		}
	}
	return v
}

// carried returns the carrier that v is or is part of, or nil.
func carried(v *flow.Value) flow.Entity {
	for v.Kind == flow.Address {
		v = v.Base
	}
	var err *flow.Value
	for alt := range v.All() { // each of several clients has a result of its own
		c, ok := alt.Entity.(*carrier)
		switch {
		case ok && alt == v:
			return c
		case ok:
			err = flow.Join(err, c.err, v.Cause())
		case !alt.IsZero():
			return nil
		}
	}
	if err == nil {
		return nil
	}
	return &carrier{err}
}

func (m *machine) carriedError(v *flow.Value) *flow.Value {
	if c, ok := carried(v).(*carrier); ok {
		return c.err
	}
	return m.results(failing, v.Marks, nil, nil)
}

// showsOutcome reports whether a value tells how the effect on trial ended, or is a struct around the response that does.
func (m *machine) showsOutcome(v *flow.Value) bool {
	isResponse := func(v *flow.Value) bool {
		status, _ := m.load(v).Slot(catalog.Status)
		return v.Has(flow.Tried) && status != nil
	}
	return slices.ContainsFunc(v.Alternatives(), func(alt *flow.Value) bool {
		return alt.Has(flow.Tried) && alt.Kind == flow.Special || isResponse(alt) ||
			alt.Kind == flow.Pointer && slices.ContainsFunc(m.load(alt).Parts, func(p flow.Part) bool { return isResponse(p.Value) })
	})
}

// chain calls test on an error and on those that it wraps, until one passes.
func (m *machine) chain(err *flow.Value, test func(*flow.Value) *flow.Value) *flow.Value {
	const maxWrapping = 8
	var walk func(err *flow.Value, depth int) *flow.Value
	walk = func(err *flow.Value, depth int) *flow.Value {
		return err.Map(func(err *flow.Value) *flow.Value {
			if err.Kind == flow.Zero || depth > maxWrapping {
				return flow.False
			}
			result := test(err)
			for _, inner := range m.unwrap(err) {
				result = m.or(result, walk(inner, depth+1))
			}
			return result
		})
	}
	return m.condition(walk(err, 0), m.newID(), err, flow.Nil)
}

// unwrap returns the errors that err wraps. A type that has an Unwrap method, or is a library's, is taken to wrap those in its fields.
func (m *machine) unwrap(err *flow.Value) []*flow.Value {
	if f, ok := err.Entity.(*fault); ok {
		return f.wraps
	}
	var inner []*flow.Value
	if fn, _ := m.method(err, "Unwrap", 0); fn != nil || catalog.Covers(packageOf(m.typeOf(err))) {
		for _, p := range m.load(err).Parts {
			if v := p.Value; v.Kind == flow.Special || v.Kind == flow.Choice || v.Type != "" && (!catalog.Covers(packageOf(v.Type)) || isPermanentType(v.Type)) {
				inner = append(inner, p.Value)
			}
		}
	}
	return inner
}

func isPermanentType(name string) bool {
	t := catalog.FindType(name)
	return t != nil && t.Mark == catalog.MarkPermanent
}

// hasMark reports whether a retry library's mark is on an error.
func (m *machine) hasMark(err *flow.Value, mark catalog.Op) *flow.Value {
	return m.chain(err, func(err *flow.Value) *flow.Value {
		if f, ok := err.Entity.(*fault); ok {
			return flow.Bool(f.mark == mark)
		}
		if err.Kind == flow.Unknown && !err.Has(flow.Unmarked) {
			return m.unknown(err.Marks)
		}
		return flow.Bool(mark == catalog.MarkPermanent && isPermanentType(m.typeOf(err)))
	})
}

// newFault returns an error that wraps or quotes the errors among args.
func (m *machine) newFault(args []*flow.Value, wraps bool, mark catalog.Op) *flow.Value {
	f, marks := &fault{mark: mark}, flow.Marks{}
	for _, arg := range args {
		for _, v := range m.flatten(arg) {
			if marks = marks.Plus(v.Cause()); (v.Kind == flow.Text || v.Kind == flow.Number) && !m.isError(v) {
				f.text = cmp.Or(f.text, v.Text)
				continue
			}
			if v.Has(flow.Tried) && v.Kind != flow.Unknown {
				f.quotes = v
			}
			// The error of a call out of sight is an input too, but one that an effect has told.
			isData := v.Kind == flow.Unknown && (v.Has(flow.Answer|flow.Verdict) || v.Has(flow.Input) && v.Answered == 0) && !m.isError(v)
			if _, isReading := v.Entity.(*reading); wraps && (!isReading || m.isError(v)) && (!isData || mark != 0) {
				f.wraps = append(f.wraps, v)
			}
		}
	}
	marks.Bits &= flow.Tried | flow.Judged
	return m.special(f, marks)
}

// errorf returns an error that wraps the arguments of %w, and only quotes the others.
func (m *machine) errorf(u *use, format *flow.Value) *flow.Value {
	layout, _ := format.Exact()
	err := m.newFault(u.args, strings.Contains(layout, "%w"), 0)
	f, args := err.Entity.(*fault), m.elements(u.args[len(u.args)-1])
	if verbs := formatVerb.FindAllString(layout, -1); len(verbs) == len(args) && !strings.Contains(layout, "%[") {
		f.wraps = slices.DeleteFunc(f.wraps, func(v *flow.Value) bool {
			for i, arg := range args {
				if arg.ID == v.ID && verbs[i] == "%w" {
					return false
				}
			}
			return slices.ContainsFunc(args, func(arg *flow.Value) bool { return arg.ID == v.ID })
		})
	}
	return err
}

// isError reports whether a value is certainly an error.
func (m *machine) isError(v *flow.Value) bool {
	switch v.Entity.(type) {
	case *failure, *fault:
		return true
	}
	fn, _ := m.method(v, "Error", 0)
	return fn != nil
}

// sentinelOf names the package variable whose error a value is, or returns "".
func sentinelOf(v *flow.Value) string {
	if f, ok := v.Entity.(*fault); ok {
		return f.sentinel
	}
	return ""
}

func isSentinel(v *flow.Value) bool { return sentinelOf(v) != "" }

// wrapUnlessNil wraps errors, or returns nil if they all are.
func (m *machine) wrapUnlessNil(errs []*flow.Value, mark catalog.Op) *flow.Value {
	isNil := flow.True
	for _, err := range errs {
		isNil = m.and(isNil, m.equal(err, flow.Nil))
	}
	switch holds, known := m.truth(isNil); {
	case !known:
		return flow.Join(flow.Nil, m.newFault(errs, true, mark), isNil.Cause().Because(isNil.ID))
	case holds:
		return flow.Nil
	}
	return m.newFault(errs, true, mark)
}

// wrapped stands in for an unknown function from errors to an error.
func (m *machine) wrapped(c *call, marks flow.Marks) *flow.Value {
	err := m.wrapUnlessNil(m.errorArgs(c), 0)
	if !marks.Has(flow.Hidden) || catalog.HabitsOf(c.sig.Name)&catalog.Complains != 0 || err.IsZero() {
		return err
	}
	result := m.unknown(marks.Cause())
	// An SDK dresses its failures up, and drops one only where it says so.
	if c.at.Func.Dependency && c.in != nil && c.in.Op == sketch.Call && m.isSet(err) && !catalog.Forgiving.In(c.sig.Name) {
		result.Entity, result.Bits = present{}, result.Bits|flow.Unmarked
	}
	return result
}

func (m *machine) errorArgs(c *call) []*flow.Value {
	var errs []*flow.Value
	for i, param := range c.sig.Params {
		if isError(param) {
			errs = append(errs, c.args[i])
		} else if param.Type.Name == "error" || strings.HasSuffix(param.Type.Name, ".Error") {
			errs = append(errs, m.flatten(c.args[i])...)
		}
	}
	return errs
}

// errorMethod answers a method of an error that the model has made, or returns nil.
func (m *machine) errorMethod(c *call) *flow.Value {
	if c.sig.Recv == "" || len(c.sig.Results) != 1 || m.trial == nil {
		return nil
	}
	switch v := c.args[0]; e := v.Entity.(type) {
	case *failure:
		return m.failureField(v, c.sig.Name, &sketch.Instr{Type: c.sig.Results[0]})
	case *fault:
		if e.quotes != nil && c.sig.Name == "Error" {
			return m.message(v)
		}
	}
	return nil
}

// message returns the text of an error or a status, as far as it depends on the outcome.
func (m *machine) message(v *flow.Value) *flow.Value {
	switch e := v.Entity.(type) {
	case *failure:
		return m.special(newReading(e.ending, errorText), v.Marks)
	case *reading:
		return m.special(newReading(e.ending, errorText), v.Marks)
	case *fault:
		if e.quotes != nil {
			return m.mapText(e.quotes.Map(m.message), func(quoted *flow.Value) *flow.Value { return m.quote(e.text, quoted) })
		}
	}
	return m.unknown(v.Marks)
}

// A quotation is a format, and the identity of the text that is put in it.
type quotation struct {
	format string
	quoted uint64
}

// quote returns the phrases of an error that has a format and quotes another.
func (m *machine) quote(format string, quoted *flow.Value) *flow.Value {
	key := quotation{format, quoted.ID}
	if m.quotations[key] == nil {
		text, known := quoted.Exact()
		if !known || format == "" || len(text) > maxText {
			return quoted
		}
		m.quotations[key] = flow.Str(filledIn(format, text) + "; " + text)
	}
	return m.quotations[key]
}

// failureField returns a field of a library's error, or the result of one of its methods.
func (m *machine) failureField(v *flow.Value, name string, in *sketch.Instr) *flow.Value {
	f, ok := v.Entity.(*failure)
	if !ok || in == nil {
		return v.Derive(name)
	}
	var of table
	switch kind := in.Type.Kind; {
	case name == "Error":
		return m.message(v)
	case name == "Timeout" || name == "IsTimeout" || name == "Temporary":
		return flow.Bool(m.ended(f.ending, catalog.Of(catalog.Timeout)))
	case !kind.Scalar():
		return v
	case name == "Op":
		of = netOp
	case (name == "Code" || name == "SQLState") && kind == sketch.KindString:
		of = sqlState
	case name == "Number":
		of = sqlNumber
	case name == catalog.Status || name == "Code" && m.trial != nil && m.trial.call.Protocol == catalog.API || strings.HasSuffix(name, "StatusCode"):
		of = httpStatus
	default:
		return v.Derive(name).With(judged)
	}
	return m.special(newReading(f.ending, of), v.Marks)
}

package trace

import (
	"slices"
	"strconv"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// Code tells failures apart with ==, errors.Is, errors.As and type assertions. This file answers those tests.

// failureIs reports whether a failure matches the error variable or type of that name.
func (m *machine) failureIs(f *failure, name string, marks flow.Marks) *flow.Value {
	if set, ok := catalog.FindError(name); ok {
		return flow.Bool(m.ended(f.ending, set))
	}
	if m.ended(f.ending, catalog.Of(catalog.Other)) {
		return m.unknown(marks)
	}
	// An interceptor out of sight may turn a status into the error that is named for it.
	if _, local := catalog.Split(name); m.trial != nil && m.trial.call.Protocol == catalog.GRPC && catalog.NamesCode(local) {
		return m.unknown(marks.Plus(judged))
	}
	return flow.False
}

// sameError compares an error that the model has made with another value, or returns nil.
func (m *machine) sameError(a, b *flow.Value) *flow.Value {
	if _, ok := b.Entity.(*failure); ok {
		a, b = b, a
	}
	switch e := a.Entity.(type) {
	case *failure:
		if isSentinel(b) {
			return m.failureIs(e, sentinelOf(b), a.Marks)
		}
		if pkg := packageOf(b.Type); b.Kind == flow.Number && pkg != "" {
			return m.failureIs(e, pkg+"."+strconv.Itoa(int(b.Num)), a.Marks)
		}
	case *fault:
	default:
		return m.sameOwnError(a, b)
	}
	if b.Kind == flow.Unknown {
		return &flow.Value{ID: equality(a, b), Marks: a.Plus(b.Marks).Plus(judged)}
	}
	return flow.Bool(a.ID == b.ID)
}

// sameOwnError compares an error of the user's own type with another, by type and then field by field, or returns nil.
func (m *machine) sameOwnError(a, b *flow.Value) *flow.Value {
	switch {
	case a.Type == "" || b.Type == "" || !m.isError(a):
		return nil
	case a.Type != b.Type:
		return flow.False
	case a.Kind != flow.Record || b.Kind != flow.Record:
		return nil
	}
	same := flow.True
	onlyInB := slices.DeleteFunc(slices.Clone(b.Parts), func(p flow.Part) bool { slot, _ := a.Slot(p.Name); return slot != nil })
	for _, field := range slices.Concat(a.Parts, onlyInB) {
		same = m.and(same, m.equal(m.field(a, field.Name, nil), m.field(b, field.Name, nil)))
	}
	if same.Kind == flow.Unknown {
		return same.With(judged)
	}
	return same
}

func (m *machine) errorsIs(at *model.Place, err, target *flow.Value) *flow.Value {
	return m.chain(err, func(err *flow.Value) *flow.Value {
		fn, self := m.method(err, "Is", 0)
		switch {
		case fn == nil || !mayClaim(fn, target):
			return m.equal(err, target)
		case m.trial == nil || len(fn.Sig.Params) != 2 || fn.Reach != sketch.Inert || fn.HasLoop() || at.Depth >= maxDepth:
			return m.unknown(err.Plus(judged))
		}
		var claims *flow.Value
		m.aside(func() {
			claims = m.tuple(m.enter(at.Enter(fn, nil), nil, []*flow.Value{m.asReceiver(fn, self), target}))
		})
		if _, known := m.truth(claims); !known {
			return m.unknown(err.Plus(judged))
		}
		return m.or(claims, m.equal(err, target))
	})
}

// mayClaim reports whether an Is method may match a target: it names it, or the target is not the standard library's.
func mayClaim(is *sketch.Func, target *flow.Value) bool {
	name := sentinelOf(target)
	return name == "" || !catalog.IsStandard(packageOf(name)) ||
		slices.ContainsFunc(is.Instrs, func(in sketch.Instr) bool { return in.Op == sketch.Global && in.Name == name || in.Sig != nil })
}

// errorMethods names the type of a type parameter that is an error.
const errorMethods = "interface{Error}"

// errorsAs returns the error in a chain that has a type, and whether there is one.
func (m *machine) errorsAs(err *flow.Value, t sketch.Type) (match, found *flow.Value) {
	found = m.chain(err, func(err *flow.Value) *flow.Value {
		matches := m.hasType(err, t)
		if t.Kind == sketch.KindInterface && t.Name == errorMethods && m.trial != nil {
			matches = m.unknown(judged)
		}
		wrapsUnseen := err.Kind == flow.Unknown && catalog.Covers(packageOf(err.Type))
		if fn, _ := m.method(err, "As", 0); (fn != nil || wrapsUnseen) && matches.IsZero() {
			matches = m.unknown(judged)
		}
		if holds, known := m.truth(matches); holds || !known {
			match = flow.Join(match, err, flow.Marks{})
		}
		return matches
	})
	if match == nil {
		match = flow.Nil
	}
	return match, found
}

// implements reports whether an error of the user's own type has the methods of an interface.
func (m *machine) implements(err *flow.Value, t sketch.Type) *flow.Value {
	if asked := m.prog.Lookup(t.Name).Methods; len(asked) > 0 && !catalog.Covers(packageOf(t.Name)) {
		return flow.Bool(!slices.ContainsFunc(asked, func(symbol string) bool {
			_, name := catalog.Split(symbol)
			fn, _ := m.method(err, name, 0)
			return fn == nil && name != "Error"
		}))
	}
	if _, isLibrary := catalog.FindError(t.Name); t.Name == errorMethods || !isLibrary && !strings.HasPrefix(t.Name, "interface{") {
		return err.Derive(t.Name).With(judged) // which methods it asks for is not known
	}
	fn, _ := m.method(err, methodOf(t.Name), 0)
	return flow.Bool(fn != nil)
}

// methodOf returns the method by which an interface of errors is known.
func methodOf(name string) string {
	if method, ok := strings.CutPrefix(name, "interface{"); ok {
		return strings.TrimSuffix(method, "}")
	}
	return "Timeout"
}

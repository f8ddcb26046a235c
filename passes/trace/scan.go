package trace

import (
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/safety"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
)

// The depth and the number of parts to which a value's content is looked into.
const (
	maxScanDepth = 6
	maxScanParts = 200
)

// scan returns the marks of values and of all the data that they refer to. A
// key is listed, but its own marks are left out: a changed key is not a changed payload.
func (m *machine) scan(values ...*flow.Value) flow.Marks {
	s := scanner{machine: m, left: maxScanParts}
	// Loading an element scans its list, which may hold the address of an element.
	nested := m.scanning
	m.scanning = true
	for _, v := range values {
		if !nested {
			s.value(v, maxScanDepth)
		} else if v != nil {
			s.marks = s.marks.Plus(v.Marks)
		}
	}
	m.scanning = nested
	return s.marks
}

type scanner struct {
	*machine
	marks flow.Marks
	left  int
	// inside says that the scan is within a struct.
	inside bool
}

func (s *scanner) value(v *flow.Value, depth int) {
	if v == nil || depth == 0 || s.left == 0 {
		return
	}
	s.left--
	if v.Keys != nil && v.Keys.Value.ID == v.ID {
		s.marks = s.marks.WithKey(v.Keys.Name, v).Plus(flow.Marks{Keys: v.Keys}) // v may have moved on since it was named
		return
	}
	switch v.Kind {
	case flow.Special:
		s.entity(v)
		return
	case flow.Choice:
		born := max(s.marks.Born, v.Born)
		for _, p := range v.Parts {
			s.value(p.Value.With(inherited(v)), depth)
		}
		if !slices.ContainsFunc(v.Parts, func(p flow.Part) bool { return p.Value.Kind == flow.Pointer }) {
			s.marks.Born = born
		}
	case flow.Text:
		hints := s.hintsOf(v.Text)
		s.marks.Bits |= hints
		if from, ok := v.Entity.(*model.Frame); ok && hints&safety.Mutation != 0 && from.Func.Package == s.prog.Path {
			s.marks.Bits |= flow.Authored
		}
	case flow.Pointer, flow.Address:
		if o, ok := v.Entity.(*object); ok && o.global != "" {
			break
		}
		s.value(s.load(v), depth-1)
	case flow.Unknown:
		if v.Type != "" && s.prog.Lookup(v.Type).HasKey && !v.Has(flow.Answer) {
			s.marks.Bits |= flow.Unsettled
		}
		s.marks = s.marks.Plus(v.Marks) // first, since the keys in a part of a list have moved on
		s.value(s.mem.Get(v.ID), depth-1)
		s.value(v.Base, depth-1)
		return
	case flow.Record:
		s.record(v, depth)
	}
	s.marks = s.marks.Plus(v.Marks)
}

func (s *scanner) entity(v *flow.Value) {
	switch e := v.Entity.(type) {
	case *failure, *reading, *fault:
		s.marks = s.marks.Plus(v.Marks)
	case generator:
		s.marks = s.marks.Plus(flow.Marks{Bits: flow.Random, Born: s.tick()})
	case *scope:
		s.marks = s.marks.Plus(flow.Marks{Keys: v.Keys})
	case *closure:
		s.marks = s.marks.Plus(flow.Marks{Keys: v.Keys})
		for _, variable := range e.captured {
			// It works on the item that it has captured. A number may only count the attempts.
			if item := s.mem.Get(variable.ID); item != nil && item.Kind == flow.Unknown && item.Has(flow.Input) && s.trial != nil {
				s.marks.Moved = max(s.marks.Moved, item.Moved)
			}
		}
	}
}

func (s *scanner) record(v *flow.Value, depth int) {
	if t := catalog.FindType(v.Type); t != nil && len(t.Layers) > 0 {
		return // a client or a policy is not data
	}
	// A message's headers are a list of such pairs.
	if name, _ := v.Slot("Key"); name != nil && s.keyStrength(name.Text) != catalog.NotKey {
		s.key(name.Text, s.field(v, "Value", nil), v.Moved)
		return
	}
	outermost := !s.inside
	s.inside = s.inside || v.Type != ""
	defer func() { s.inside = !outermost }()
	for _, p := range v.Parts {
		switch {
		case outermost && isGenerated(p.Value) && catalog.IsOwnID(p.Name):
			s.key(p.Name, p.Value, v.Moved)
		case p.Name == catalog.Inner || p.Name == catalog.Context:
		case s.keyStrength(p.Name) != catalog.NotKey:
			s.key(p.Name, p.Value, v.Moved)
		case p.Value.Moved == 0 || !catalog.IsRoundName(p.Name):
			s.marks.Bits |= s.hintsOf(p.Name)
			s.value(p.Value, depth)
		}
	}
	s.value(v.Base, depth)
}

// key lists a key, whose holder has moved on to another item at a time.
func (s *scanner) key(name string, v *flow.Value, moved flow.Time) {
	var elements []*flow.Value
	if v.Kind == flow.Pointer {
		elements = s.flatten(v)
	}
	if len(elements) == 1 && elements[0] != v {
		v = elements[0] // the values of a header
	} else {
		v = s.pointee(v)
	}
	if moved > v.Moved && s.isPerItem(v) {
		v = v.With(flow.Marks{Moved: moved})
	}
	if len(v.Present()) > 0 {
		s.marks = s.marks.WithKey(name, v)
	}
}

func (m *machine) hintsOf(text string) flow.Bits {
	hints, ok := m.hints[text]
	if !ok {
		hints = safety.Hints(text)
		m.hints[text] = hints
	}
	return hints
}

// keyStrength judges a name by the catalog and by the team's settings.
func (m *machine) keyStrength(name string) catalog.KeyStrength {
	strength, ok := m.keyNames[name]
	if !ok {
		strength = catalog.KeyName(name)
		if name == catalog.Key || slices.ContainsFunc(m.cfg.KeyHeaders, func(header string) bool { return strings.EqualFold(header, name) }) {
			strength = catalog.SureKey
		}
		m.keyNames[name] = strength
	}
	return strength
}

package trace

import (
	"cmp"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/sketch"
)

// maxText bounds the strings that are built up, so that a loop cannot double one for ever.
const maxText = 8192

var formatVerb = regexp.MustCompile(`%[-+# 0-9.*\[\]]*[a-zA-Z%]`)

func (m *machine) textOp(u *use, v *flow.Value) *flow.Value {
	switch u.entry.Op {
	case catalog.Sprintf:
		return v.Map(func(format *flow.Value) *flow.Value { return m.sprintf(format, u.args[1]) })
	case catalog.Concatenate:
		parts := m.flatten(m.newList(u.args...))
		if u.entry.Arg.Kind == catalog.FromArg {
			parts = m.elements(u.args[0])
		}
		text := flow.Str("")
		for i, part := range parts {
			if i > 0 {
				text = m.joinTexts(text, v)
			}
			text = m.joinTexts(text, part)
		}
		if u.sig.Results[0].Kind == sketch.KindPointer {
			built := m.build(u, "URL")
			m.setSlot(built, catalog.URL, text)
			return m.returning(u, built)
		}
		return m.returning(u, text)
	case catalog.Contains:
		return m.testText(u, func(s, part string) bool {
			return strings.Contains(s, part) && (u.sig.Name != "HasPrefix" || strings.HasPrefix(s, part) || strings.Contains(s, ";"))
		})
	case catalog.EqualFold:
		return m.testText(u, strings.EqualFold)
	case catalog.ChangeCase:
		change := strings.ToLower
		if u.sig.Name == "ToUpper" {
			change = strings.ToUpper
		}
		return m.changeText(v, change)
	case catalog.ParseRepeats:
		_, query, _ := strings.Cut(v.Text, "?")
		if options, _ := url.ParseQuery(query); options.Has(u.entry.Option) { // it keeps those that are well formed
			count := m.input()
			if n, err := strconv.Atoi(options.Get(u.entry.Option)); err == nil {
				count = flow.Num(float64(n))
			}
			m.setSlot(u.subject, catalog.Repeats, count)
		}
	case catalog.TrimAffix:
		trim := strings.TrimPrefix
		if u.sig.Name == "TrimSuffix" {
			trim = strings.TrimSuffix
		}
		affix, _ := u.args[1].Exact()
		return m.changeText(v, func(s string) string { return trim(s, affix) })
	}
	return nil
}

// changeText applies a function to what is known of a string.
func (m *machine) changeText(v *flow.Value, change func(string) string) *flow.Value {
	return m.mapText(v, func(s *flow.Value) *flow.Value {
		if s.Kind != flow.Text {
			return s
		}
		text := change(s.Text)
		if text == s.Text {
			return s
		}
		changed := *s
		changed.Text, changed.ID = text, flow.Hash(text)
		if strings.Contains(s.Text, flow.Hole) {
			changed.ID = flow.Mix(s.ID, changed.ID)
		}
		return &changed
	})
}

// mapText applies f to a string, or to each string that it has under some outcome.
func (m *machine) mapText(v *flow.Value, f func(*flow.Value) *flow.Value) *flow.Value {
	return v.Map(func(alt *flow.Value) *flow.Value {
		if r, ok := alt.Entity.(*reading); ok {
			return m.special(r.mapped(f), alt.Marks)
		}
		return f(alt)
	})
}

// testText applies a test to two strings, as far as they are known.
func (m *machine) testText(u *use, test func(s, part string) bool) *flow.Value {
	a, b := u.args[0], u.args[1]
	result := b.Map(func(b *flow.Value) *flow.Value {
		part, partKnown := b.Exact()
		return m.mapText(a, func(a *flow.Value) *flow.Value {
			s, known := a.Exact()
			switch {
			case known && partKnown:
				return flow.Bool(test(s, part))
			case isVerdict(a.Marks) && m.worked(a):
				return flow.Bool(part != "" && expectedOfSuccess(a, b) == flow.True && u.entry.Op == catalog.EqualFold)
			}
			return m.unknown(a.Marks)
		})
	})
	condition := m.condition(result, flow.Mix(flow.Mix(a.ID, b.ID), flow.Hash(u.sig.Name)), a, b)
	if condition.Kind == flow.Unknown && a.Kind == flow.Special {
		condition.Bits |= flow.Judged
	}
	return condition
}

func (m *machine) sprintf(format, list *flow.Value) *flow.Value {
	layout, exact := format.Exact()
	args := m.elements(list)
	if !exact {
		return m.unknown(m.scan(format, list))
	}
	text, done := flow.Str(""), 0
	text.Entity = format.Entity
	for _, span := range formatVerb.FindAllStringIndex(layout, -1) {
		text, done = m.joinTexts(text, flow.Str(layout[done:span[0]])), span[1]
		if layout[span[1]-1] != '%' && len(args) > 0 {
			text, args = m.joinTexts(text, args[0]), args[1:]
		}
	}
	return m.joinTexts(text, flow.Str(layout[done:])).With(m.scan(args...))
}

// filledIn returns a format with a failure's text for each verb, or only its status for a number.
func filledIn(format, text string) string {
	return formatVerb.ReplaceAllStringFunc(format, func(verb string) string {
		if status, _, _ := strings.Cut(text, " "); strings.HasSuffix(verb, "d") {
			return status
		}
		return text
	})
}

// keyAtEnd matches the name in `?name=` or `"name":"` at the end of a text.
var keyAtEnd = regexp.MustCompile(`([\w-]{7,})(?:=|"\s*:\s*"?)$`)

// joinTexts returns a followed by b, with a hole for whatever is not known.
func (m *machine) joinTexts(a, b *flow.Value) *flow.Value {
	left, leftMarks := m.textOf(a)
	right, rightMarks := m.textOf(b)
	if strings.HasSuffix(left, "=") || strings.HasSuffix(left, `"`) || strings.HasSuffix(left, ":") {
		if name := keyAtEnd.FindStringSubmatch(left); name != nil && m.keyStrength(name[1]) != catalog.NotKey {
			rightMarks = flow.Marks{}.WithKey(name[1], b)
		}
	}
	if strings.HasSuffix(left, flow.Hole) {
		right = strings.TrimPrefix(right, flow.Hole)
	}
	if len(left)+len(right) > maxText {
		right = flow.Hole
	}
	text := flow.Str(left + right)
	if text.Marks, text.Entity = leftMarks.Plus(rightMarks), textOrigin(a, b); strings.Contains(text.Text, flow.Hole) {
		text.ID = flow.Mix(a.ID, b.ID)
	}
	if lead := a; strings.HasPrefix(text.Text, flow.Hole) {
		if left == "" {
			lead = b
		}
		text.Base = leadOf(lead)
	}
	return text
}

// leadOf returns the unknown value that a text starts with, as a URL does with its base.
func leadOf(text *flow.Value) *flow.Value {
	if text.Kind == flow.Text {
		return text.Base
	}
	return text
}

func textOrigin(a, b *flow.Value) flow.Entity {
	var origins [2]flow.Entity
	for i, v := range []*flow.Value{a, b} {
		if v.Kind == flow.Text {
			origins[i] = v.Entity
		}
	}
	return cmp.Or(origins[0], origins[1])
}

// textOf returns a value as it is printed, with its marks.
func (m *machine) textOf(v *flow.Value) (string, flow.Marks) {
	switch v.Kind {
	case flow.Zero:
		return "", v.Marks
	case flow.Text:
		return v.Text, v.Marks
	case flow.Number:
		if v.Moved == 0 && m.trial == nil && v.Type == "" {
			return strconv.FormatFloat(v.Num, 'f', -1, 64), v.Marks
		}
	case flow.Pointer, flow.Record:
		if spelled, _ := m.load(v).Slot(catalog.URL); spelled != nil && m.load(v).Type == "net/url.URL" {
			text, _ := m.textOf(spelled)
			return text, m.scan(v)
		}
	}
	marks := m.scan(v)
	if v.Keys != nil {
		marks = marks.Plus(v.Marks)
	}
	return flow.Hole, marks
}

// texts returns what is known of each string that v may be.
func (m *machine) texts(v *flow.Value) []string {
	var all []string
	for _, alt := range v.Present() {
		text, _ := m.textOf(alt)
		if alt.Kind == flow.Pointer && text == flow.Hole {
			text, _ = m.textOf(m.load(alt))
		}
		all = append(all, text)
	}
	return all
}

// startsKnown reports whether the first byte of a string is known.
func startsKnown(v *flow.Value) bool {
	return v.Kind == flow.Text && v.Text != "" && v.Text[0] < utf8.RuneSelf
}

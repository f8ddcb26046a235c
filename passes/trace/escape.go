package trace

import "github.com/resilvet/resilvet/passes/flow"

// escape notes that a value may outlive the function that is being followed.
func (m *machine) escape(v *flow.Value) {
	if m.recording() && (v.Kind == flow.Pointer || v.Kind == flow.Record || v.Kind == flow.Choice || v.Kind == flow.Special || v.Kind == flow.Tuple || v.Kind == flow.Address) {
		m.escaped = append(m.escaped, v, m.mem.Get(v.ID)) // the path may end before the function does
	}
}

// markEscaped marks the origin of every struct that an escaped value leads to.
func (m *machine) markEscaped() {
	seen := map[uint64]bool{}
	for i := 0; i < len(m.escaped); i++ {
		v := m.escaped[i]
		if v == nil || seen[v.ID] {
			continue
		}
		seen[v.ID], originOf(v).escaped = true, true
		if c, ok := v.Entity.(*closure); ok {
			m.escaped = append(m.escaped, c.captured...)
		} else if s, ok := v.Entity.(*scope); ok {
			m.escaped = append(m.escaped, s.parent, s.value)
		}
		if v.Kind == flow.Pointer || v.Kind == flow.Address {
			m.escaped = append(m.escaped, m.mem.Get(v.ID), v.Base)
		}
		for _, p := range v.Parts {
			m.escaped = append(m.escaped, p.Value)
		}
	}
}

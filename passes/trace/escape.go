package trace

import "github.com/resilvet/resilvet/passes/flow"

// A fugitive is a value that has escaped, with the memory of its path, which may end before the function does.
type fugitive struct {
	*flow.Value
	mem flow.Memory
}

// escape notes that a value may outlive the function that is being followed.
func (m *machine) escape(v *flow.Value) {
	if m.recording() && (v.Kind == flow.Pointer || v.Kind == flow.Record || v.Kind == flow.Choice || v.Kind == flow.Special || v.Kind == flow.Tuple || v.Kind == flow.Address) {
		m.escaped = append(m.escaped, fugitive{v, m.mem})
	}
}

// markEscaped marks the origin of every struct that an escaped value leads to, then or now.
func (m *machine) markEscaped() {
	seen := map[[2]uint64]bool{}
	for i := 0; i < len(m.escaped); i++ {
		v := m.escaped[i]
		then, visit := v.mem.Get(v.ID), [2]uint64{v.ID}
		if then != nil {
			visit[1] = then.ID
		}
		if seen[visit] {
			continue
		}
		seen[visit], originOf(v.Value).escaped = true, true
		var inside []*flow.Value
		if c, ok := v.Entity.(*closure); ok {
			inside = append(inside, c.captured...)
		} else if s, ok := v.Entity.(*scope); ok {
			inside = append(inside, s.parent, s.value)
		}
		if v.Kind == flow.Pointer || v.Kind == flow.Address {
			inside = append(inside, then, m.mem.Get(v.ID), v.Base)
		}
		for _, p := range v.Parts {
			inside = append(inside, p.Value)
		}
		for _, part := range inside {
			if part != nil {
				m.escaped = append(m.escaped, fugitive{part, v.mem})
			}
		}
	}
}

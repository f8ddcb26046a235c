package trace

import (
	"cmp"
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// command runs a command and those below it.
func (m *machine) command(at *model.Place, command, ctx *flow.Value, hooks []*flow.Value, depth int) {
	s := m.settingsOf(command, nil)
	if s.Type == nil || depth > maxWrappers {
		return
	}
	if own := m.flatten(s.given(catalog.Middleware)); len(own) > 0 {
		hooks = own
	}
	before := m.state
	m.aside(func() {
		m.extend()
		m.setSlot(command, catalog.Context, cmp.Or(s.given(catalog.Context), ctx))
		for _, fn := range slices.Concat(hooks, m.flatten(s.given(catalog.Hooks)), m.flatten(s.given(catalog.Handler))) {
			if fn.Kind == flow.Special && s.isOn(catalog.Handler) {
				m.callWith(at, fn, func(t sketch.Type) *flow.Value {
					if t.Name == s.record.Type {
						return command
					}
					return nil
				})
			}
		}
	})
	m.state = before
	for _, child := range m.flatten(s.given(catalog.Routes)) {
		m.command(at, child, ctx, hooks, depth+1)
	}
}

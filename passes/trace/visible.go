package trace

import (
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// visible calls visit on the contexts and requests that the code of a frame can name: at a place, or anywhere if that is nil.
func (m *machine) visible(f *frame, at *model.Place, visit func(in *sketch.Instr, v *flow.Value)) {
	for until := m.now; f != nil; f = f.enclosing() {
		for i, v := range f.regs {
			in := &f.Func.Instrs[i]
			switch {
			case v == nil || in.Flags&sketch.Unused != 0:
			case isScopeAfter(v, until): // it is declared below the literal
			case in.Type.Kind == sketch.KindContext && at != nil && at.Frame == f.Frame && !f.Func.Precedes(int32(i), at.Index): // in another branch
			case in.Type.Kind == sketch.KindContext && in.Op == sketch.Alloc, in.Type.Name == catalog.ContextType:
				visit(in, m.load(v))
			case in.Type.Kind == sketch.KindContext, in.Op == sketch.Param && catalog.ContextOf(in.Type.Name) != "":
				visit(in, v)
			}
		}
		if f.closure != nil {
			until = f.closure.born
		}
	}
}

func isScopeAfter(v *flow.Value, t flow.Time) bool {
	s, ok := v.Entity.(*scope)
	return ok && s.born > t
}

// author returns the running function, or the caller whose function it does no more than hand on.
func (m *machine) author() *frame {
	f := m.frame
	for f != nil && f.caller != nil && len(f.Func.Blocks) == 1 && f.Func.Sig.TakesFunc() && !slices.ContainsFunc(f.Func.Sig.Params, isContext) {
		f = f.caller
	}
	return f
}

// hasContext reports whether a frame holds a context that can end.
func (m *machine) hasContext(f *frame) (has bool) {
	m.visible(f, nil, func(in *sketch.Instr, v *flow.Value) {
		has = has || in.Op == sketch.Param || in.Op != sketch.Load && v.Kind == flow.Special && m.canEnd(v)
	})
	return has
}

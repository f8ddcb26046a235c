package model

import (
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/sketch"
)

// A Frame is a function as reached by one chain of calls.
type Frame struct {
	Func *sketch.Func
	// Caller is nil for the outermost function.
	Caller *Place
	// Made is where the function value was made, if the call went through one.
	Made  *Place
	Depth int
	// Setup says that the chain was run to learn what fields and variables hold.
	Setup bool

	places map[int32]*Place
	// literals keeps the constants, since trials run a frame many times.
	literals []*flow.Value
}

// Entity lets a value remember the frame that supplied it.
func (*Frame) Entity() {}

// A Place is an instruction as reached by one chain of calls. Equal places are
// the same pointer.
type Place struct {
	*Frame
	Index int32

	callees []*Frame
}

// At returns the place of an instruction.
func (f *Frame) At(index int32) *Place {
	p := f.places[index]
	if p == nil {
		if f.places == nil {
			f.places = map[int32]*Place{}
		}
		p = &Place{Frame: f, Index: index}
		f.places[index] = p
	}
	return p
}

// Literal returns the value of a constant number or string, which remembers that f supplied it.
func (f *Frame) Literal(index int32) *flow.Value {
	if f.literals == nil {
		f.literals = make([]*flow.Value, f.Func.Blocks[0].Start)
	}
	if f.literals[index] == nil {
		in := &f.Func.Instrs[index]
		var v *flow.Value
		if in.Op == sketch.Text {
			v = flow.Str(in.Name)
		} else if v = flow.Num(in.Num); in.Flags&sketch.FineUnit != 0 {
			v.Bits = flow.FineUnit
		} else if in.Flags&sketch.Squared != 0 {
			v.Bits = flow.Squared
		}
		v.Entity, f.literals[index] = f, v
	}
	return f.literals[index]
}

// Enter returns the frame of a function called from p.
func (p *Place) Enter(fn *sketch.Func, made *Place) *Frame {
	for _, f := range p.callees {
		if f.Func == fn && f.Made == made {
			return f
		}
	}
	f := &Frame{Func: fn, Caller: p, Made: made, Depth: p.Depth + 1, Setup: p.Setup}
	p.callees = append(p.callees, f)
	return f
}

// Instr returns the instruction at p.
func (p *Place) Instr() *sketch.Instr { return &p.Func.Instrs[p.Index] }

// A Site is an instruction, however it is reached.
type Site struct {
	Func  *sketch.Func
	Index int32
}

// Site returns the site of p, or the zero site if p is nil.
func (p *Place) Site() Site {
	if p == nil {
		return Site{}
	}
	return Site{p.Func, p.Index}
}

// Chain returns the calls that lead to p, outermost first, and then p.
func (p *Place) Chain() []*Place {
	chain := make([]*Place, p.Depth+1)
	for ; p != nil; p = p.Caller {
		chain[p.Depth] = p
	}
	return chain
}

// Via returns the place at a depth on the way to p, or p if that lies no deeper.
func (p *Place) Via(depth int) *Place {
	for p.Depth > depth {
		p = p.Caller
	}
	return p
}

// Under reports whether p is other, or is reached through it. Every place is under nil.
func (p *Place) Under(other *Place) bool {
	if other == nil {
		return true
	}
	for ; p != nil && p.Depth >= other.Depth; p = p.Caller {
		if p == other {
			return true
		}
	}
	return false
}

// IsIn reports whether p lies in a frame, or is reached from there.
func (p *Place) IsIn(f *Frame) bool {
	for p != nil && p.Depth > f.Depth {
		p = p.Caller
	}
	return p != nil && p.Frame == f
}

// IsInHandler reports whether p is reached from a function that answers a request.
func (p *Place) IsInHandler() bool {
	return slices.ContainsFunc(p.Chain(), func(at *Place) bool { return IsHandler(at.Func) })
}

// IsHandler reports whether a function answers a request, of net/http or through a framework's context.
func IsHandler(fn *sketch.Func) bool {
	return slices.ContainsFunc(fn.Sig.Params, func(v sketch.Var) bool {
		return v.Type.Name == catalog.ResponseWriter || v.Type.Name != catalog.HTTPRequest && catalog.ContextOf(v.Type.Name) != ""
	})
}

// PastForwarders returns p, or the call that leads to it through functions that only forward.
func (p *Place) PastForwarders() *Place {
	for p.Caller != nil && p.Func.Forwarded() != nil {
		p = p.Caller
	}
	return p
}

// InProject returns p, or the call by which the way to it leaves the project for a dependency.
func (p *Place) InProject() *Place {
	for p.Func.Dependency && p.Caller != nil {
		p = p.Caller
	}
	return p
}

// Ignores reports whether a directive at p suppresses a rule.
func (p *Place) Ignores(rule string) bool {
	return slices.Contains(strings.Split(p.Instr().Ignores, ","), rule)
}

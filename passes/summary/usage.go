package summary

import (
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/sketch"
)

// usage says how the package's own functions use its symbols.
type usage struct {
	// ways holds the uses of fields and package variables, and of libraries' settings by their names.
	ways map[string]way
	// callers lists the functions that call each symbol.
	callers map[string][]*sketch.Func
}

// A way is a set of the things that are done with a field or variable.
type way uint8

const (
	named way = 1 << iota
	read
	lent
	handedOn
)

// Names reports whether the package mentions a package variable, or takes the address of a library's setting, as it does to set it.
func (p *Program) Names(symbol string) bool { return p.used().ways[symbol]&named != 0 }

// Reads reports whether the package does more with a field or variable than set it.
func (p *Program) Reads(symbol string) bool { return p.used().ways[symbol]&read != 0 }

// Lends reports whether the package does more with the address of a field or variable than use what is there.
func (p *Program) Lends(symbol string) bool { return p.used().ways[symbol]&lent != 0 }

// HandsOn reports whether the package gives the handler in a field to a function that takes any handler.
func (p *Program) HandsOn(field string) bool { return p.used().ways[field]&handedOn != 0 }

// Callers returns the package's functions that call fn by name.
func (p *Program) Callers(fn *sketch.Func) []*sketch.Func { return p.used().callers[fn.Symbol] }

func (p *Program) used() *usage {
	if p.usage == nil {
		p.usage = &usage{ways: map[string]way{}, callers: map[string][]*sketch.Func{}}
		for _, fn := range p.Funcs {
			for i := range fn.Instrs {
				p.usage.add(fn.Func, &fn.Instrs[i])
			}
		}
	}
	return p.usage
}

func (u *usage) add(fn *sketch.Func, in *sketch.Instr) {
	switch in.Op {
	case sketch.Global, sketch.FieldAddr:
		u.ways[in.Name] |= named
	case sketch.Call:
		if callers := u.callers[in.Name]; len(callers) == 0 || callers[len(callers)-1] != fn {
			u.callers[in.Name] = append(callers, fn)
		}
	}
	takes := slices.Contains([]sketch.Op{sketch.Call, sketch.Invoke, sketch.Dynamic, sketch.Phi}, in.Op)
	for i, arg := range in.Args {
		if symbol := symbolOf(fn, arg); symbol != "" {
			u.ways[symbol] |= wayOf(in, i)
		}
		if takes && arg >= 0 && fn.Instrs[arg].Type.Name == catalog.HTTPHandler {
			u.ways[symbolOf(fn, sourceOf(fn, arg))] |= handedOn
		}
	}
}

// wayOf returns what an instruction does with one of its operands.
func wayOf(in *sketch.Instr, operand int) (w way) {
	if in.Op != sketch.Store || operand != 0 {
		w = read
	}
	if isReceiver := operand == 0 && in.Op == sketch.Call && in.Sig.Recv != ""; !isReceiver && in.Op != sketch.Load && in.Op != sketch.FieldAddr {
		w |= lent
	}
	return w
}

// symbolOf returns the field or package variable that an operand is, or "".
func symbolOf(fn *sketch.Func, operand int32) string {
	if operand < 0 {
		return ""
	}
	switch in := &fn.Instrs[operand]; in.Op {
	case sketch.Global:
		return in.Name
	case sketch.Field, sketch.FieldAddr:
		return in.Key
	}
	return ""
}

// sourceOf returns the operand that a value is loaded or converted from.
func sourceOf(fn *sketch.Func, value int32) int32 {
	for value >= 0 && slices.Contains([]sketch.Op{sketch.Box, sketch.Copy, sketch.Load}, fn.Instrs[value].Op) {
		value = fn.Instrs[value].Args[0]
	}
	return value
}

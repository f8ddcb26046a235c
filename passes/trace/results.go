package trace

import (
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/sketch"
)

// lastOf returns the last of a call's results.
func lastOf(results *flow.Value) *flow.Value {
	return results.Map(func(v *flow.Value) *flow.Value {
		if v.Kind == flow.Tuple {
			return v.Parts[len(v.Parts)-1].Value
		}
		return v
	})
}

// firstOf returns the first of a call's results.
func firstOf(results *flow.Value) *flow.Value {
	return results.Map(func(v *flow.Value) *flow.Value {
		if v.Kind == flow.Tuple {
			return v.Parts[0].Value
		}
		return v
	})
}

// ignoresError reports whether an operand is the result of a call that may fail, and whose error nothing reads.
func ignoresError(fn *sketch.Func, operand int32) bool {
	result := &fn.Instrs[max(operand, 0)]
	if result.Op != sketch.Extract || result.Args[0] < 0 {
		return false
	}
	sig := fn.Instrs[result.Args[0]].Sig
	return sig != nil && sig.Fails() && !slices.ContainsFunc(fn.Instrs[result.Args[0]:], func(in sketch.Instr) bool {
		return in.Op == sketch.Extract && in.Args[0] == result.Args[0] && in.Type.Kind == sketch.KindError && in.Flags&sketch.Unused == 0
	})
}

// results returns what a call returns: first and err where they are given, and
// otherwise unknown values. In a trial, whatever is not on trial succeeds.
func (m *machine) results(sig *sketch.Signature, marks flow.Marks, first, err *flow.Value) *flow.Value {
	return m.tuple(m.resultList(sig, marks, first, err))
}

func (m *machine) resultList(sig *sketch.Signature, marks flow.Marks, first, err *flow.Value) []*flow.Value {
	values := make([]*flow.Value, len(sig.Results))
	for i, t := range sig.Results {
		switch isErr := t.Kind == sketch.KindError; {
		case isErr && err != nil:
			values[i] = err
		case isErr && m.trial != nil:
			values[i] = flow.Nil
		case isErr && catalog.IsStandard(sig.Package):
			values[i] = m.unknown(marks.Cause().Plus(flow.Marks{Bits: flow.Unmarked}))
		case isErr:
			values[i] = m.unknown(marks.Cause())
		case i == 0 && first != nil:
			values[i] = first
		case t.Kind == sketch.KindBool && isVerdict(marks) && m.worked(&flow.Value{Marks: marks}):
			values[i] = flow.False // a test for a known failure
		default:
			if values[i] = m.unknown(marks); t.Kind.Scalar() && t.Kind != sketch.KindString {
				values[i].Keys = nil // an amount that is read from an order does not carry its key
			}
		}
	}
	return values
}

// decorate links the first result of a call to the stream that it wraps or the failure that it carries.
func (m *machine) decorate(c *call, to *callee, results *flow.Value) *flow.Value {
	v := firstOf(results)
	if len(c.sig.Results) == 0 || v.Kind != flow.Unknown || c.sig.Results[0].Kind.Scalar() || c.sig.Results[0].Kind == sketch.KindError {
		return results
	}
	if to.covered && !catalog.IsStandard(c.sig.Package) {
		v.Entity = harmless{}
	} else if makesError(c.sig) {
		v.Entity = present{}
	} else if ctx := c.ofKind(sketch.KindContext); ctx != nil && c.sig.Results[0].Kind == sketch.KindFunc {
		v.Entity = contextOption{ctx}
	} else if c.sig.Results[0].Kind == sketch.KindFunc && catalog.Matches(catalog.ClientOptions, c.sig.Name) {
		v.Entity = clientOption{}
	}
	if len(c.args) > 0 && carried(c.args[0]) != nil {
		v.Entity = carried(c.args[0])
	}
	if i := slices.IndexFunc(c.sig.Params, isStream); i >= 0 && c.sig.Results[0].Kind != sketch.KindSlice {
		v.Base = c.args[i]
	} else if c.sig.Variadic && c.sig.Symbol() == catalog.MultiReader {
		v.Base = m.anyElement(m.load(c.args[0]))
	} else if c.sig.Recv != "" && c.sig.Results[0].Name == catalog.Writer {
		v.Base = c.args[0]
	}
	return results
}

// makesError reports whether a function always returns an error of its own type, as NewAppError does.
// One that converts an error or a response gives nil for a success.
func makesError(sig *sketch.Signature) bool {
	isConverted := func(p sketch.Var) bool { return isError(p) || isResponse(p) }
	return strings.HasPrefix(sig.Name, "New") && len(sig.Results) == 1 && strings.HasSuffix(sig.Results[0].Name, "Error") && !slices.ContainsFunc(sig.Params, isConverted)
}

func isResponse(v sketch.Var) bool { return v.Type.Name == catalog.HTTPResponse }

func isStream(v sketch.Var) bool {
	return v.Type.Kind == sketch.KindInterface && slices.Contains([]string{catalog.Reader, catalog.ReadCloser, catalog.Writer}, v.Type.Name)
}

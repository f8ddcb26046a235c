package summary

import (
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/sketch"
)

// findReach works out what each function can come to do.
func (p *Program) findReach() {
	callers := map[string][]*sketch.Func{}
	var changed []*sketch.Func
	for _, fn := range p.Funcs {
		for i := range fn.Instrs {
			in := &fn.Instrs[i]
			if callee := p.ownCallee(in); callee != nil {
				callers[callee.Symbol] = append(callers[callee.Symbol], fn.Func)
			} else if fn.Reach < sketch.Active {
				fn.Reach, fn.Generates = max(fn.Reach, p.reachOf(in)), fn.Generates || p.generates(in)
			}
		}
		changed = append(changed, fn.Func)
	}
	for i := 0; i < len(changed); i++ {
		for _, caller := range callers[changed[i].Symbol] {
			if callee := changed[i]; caller.Reach < callee.Reach || callee.Generates && !caller.Generates {
				caller.Reach, caller.Generates = max(caller.Reach, callee.Reach), caller.Generates || callee.Generates
				changed = append(changed, caller)
			}
		}
	}
}

// ownCallee returns the function of this package that an instruction calls or names, or nil.
func (p *Program) ownCallee(in *sketch.Instr) *sketch.Func {
	if in.Op != sketch.Call && in.Op != sketch.Closure || in.Sig.Package != p.Path {
		return nil
	}
	if body := p.own[in.Sig.Symbol()]; body != nil {
		return body.Func
	}
	return nil
}

func (p *Program) reachOf(in *sketch.Instr) sketch.Reach {
	switch {
	case p.ownCallee(in) != nil:
		return p.ownCallee(in).Reach
	case (in.Op == sketch.Alloc || in.Op == sketch.Composite) && catalog.FindType(in.Type.Name).Acts(),
		(in.Op == sketch.FieldAddr || in.Op == sketch.SetField) && in.Key == "" && catalog.IsTimeout(in.Name):
		return sketch.Active
	case in.Op == sketch.Receive, in.Op == sketch.Select, in.Op == sketch.Send:
		return sketch.Open
	case in.Sig == nil:
		return sketch.Inert
	}
	if entry := p.entry(in.Sig); entry != nil && (entry.Acts() || entry.BindsContext() && in.Flags&sketch.Unused != 0) {
		return sketch.Active
	} else if entry != nil || in.Op != sketch.Dynamic && (in.Sig.Package == "" || catalog.Covers(in.Sig.Package)) {
		return sketch.Inert
	}
	r := p.imported(in.Sig.Symbol())
	switch {
	case r != nil && r.Body().Declared != "":
		return sketch.Active
	case r != nil && r.Body().Implementation != "":
		return sketch.Open
	case r != nil && r.Body().Func != nil:
		return r.Body().Func.Reach
	case in.Op == sketch.Call && !takesContext(in.Sig) && !slices.Contains(catalog.TellingNames, in.Sig.Name),
		!in.Sig.Fails() && !takesContext(in.Sig) && catalog.HabitsOf(in.Sig.Name)&catalog.Pauses == 0 && (in.Op != sketch.Dynamic || len(in.Sig.Results) > 0):
		return sketch.Inert
	}
	return sketch.Open
}

func (p *Program) generates(in *sketch.Instr) bool {
	if in.Op != sketch.Call && in.Op != sketch.Invoke {
		return in.Op == sketch.Global && strings.HasSuffix(in.Name, "rand.Reader")
	}
	if entry := p.entry(in.Sig); entry != nil {
		return entry.Op == catalog.Generate || entry.Op == catalog.Now
	}
	if catalog.Covers(in.Sig.Package) {
		return false
	}
	r := p.imported(in.Name)
	return r != nil && r.Body().Func != nil && r.Body().Func.Generates
}

func takesContext(sig *sketch.Signature) bool {
	return slices.ContainsFunc(sig.Params, func(v sketch.Var) bool {
		return v.Type.Kind == sketch.KindContext || v.Type.Name == catalog.HTTPRequest
	})
}

func (p *Program) entry(sig *sketch.Signature) *catalog.Func {
	entry, ok := p.entries[sig]
	if !ok {
		entry = Entry(sig)
		p.entries[sig] = entry
	}
	return entry
}

// Entry returns the catalog's entry for a function, by its name or else by its shape.
func Entry(sig *sketch.Signature) *catalog.Func {
	var last string
	if n := len(sig.Params); n > 0 {
		last = sig.Params[n-1].Type.Name
	}
	if entry := catalog.FindFunc(sig.Package, sig.Recv, sig.Name, last); entry != nil {
		if entry.Op == catalog.Unlisted {
			return nil
		}
		return entry
	}
	if len(sig.Params) == 0 || len(sig.Results) == 0 {
		return nil
	}
	shape := catalog.Shape{Name: sig.Name, Receiver: sig.Recv, Abstract: sig.Results[0].Kind == sketch.KindInterface}
	shape.Fails, shape.TakesOnlyContext = sig.Fails(), len(sig.Params) == 2 && sig.Params[1].Type.Kind == sketch.KindContext
	shape.Mirror = sig.Recv != "" && sig.Params[0].Type.Kind == sketch.KindInterface && !catalog.Covers(sig.Package)
	for i, param := range sig.Params {
		if i > 0 || sig.Recv == "" {
			shape.Params = append(shape.Params, param.Type.Name)
		}
	}
	for _, result := range sig.Results {
		shape.Results = append(shape.Results, result.Name)
	}
	return catalog.FindShape(shape)
}

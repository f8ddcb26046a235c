package trace

import (
	"cmp"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// A client with no timeout is left alone where the code shows that someone has decided on one.

// isConfigured reports whether a setting switches off a client's timeout, or the
// code that asks another package for the client speaks of one or gives it another.
// An SDK's options are seldom in sight, and one that says "no timeout" is a decision.
func (m *machine) isConfigured(built *model.Place) bool {
	if built != nil && isSwitchedOff(built) {
		return true
	}
	for at := built; at != nil && at.Caller != nil; at = at.Caller {
		asker := at.Caller
		if asker.Func.Package != at.Func.Package && !asker.Func.Dependency && m.asksWithOptions(asker, at.Func) {
			return true
		}
	}
	return false
}

// isInSDKMethod reports whether the running function is a dependency's method that
// builds a request. One that sets its client's timeout there does so for all of them.
func (m *machine) isInSDKMethod() bool {
	return m.isInDependency() && m.frame.Func.Sig.Recv != "" && len(m.frame.Func.Sig.Results) > 1
}

// asksWithOptions reports whether a constructor's caller configures it. A short
// helper that takes arguments may have been given the options by its own caller.
func (m *machine) asksWithOptions(asker *model.Place, constructor *sketch.Func) bool {
	for ; !m.configures(asker.Func, constructor, 3); asker = asker.Caller {
		if asker.Caller == nil || len(asker.Func.Sig.Params) == 0 || !isShort(asker.Func) {
			return false
		}
	}
	return true
}

// configures reports whether a function uses such an option of a constructor's
// package. So may a helper up to some depth below it, if it is short or returns that package's settings.
func (m *machine) configures(fn, constructor *sketch.Func, depth int) bool {
	options := catalog.ProjectOptions
	if constructor.Dependency {
		options = catalog.SDKOptions
	}
	return slices.ContainsFunc(fn.Instrs, func(in sketch.Instr) bool {
		owner, name := catalog.Split(cmp.Or(in.Key, in.Name))
		if in.Sig != nil {
			owner, name = in.Sig.Package, in.Sig.Name
		}
		if in.Op == sketch.Call && owner == fn.Package && depth > 0 {
			helper := m.calleeOf(in.Sig).fn
			isSettings := func(t sketch.Type) bool { return packageOf(t.Name) == constructor.Package }
			return helper != nil && (isShort(helper) || slices.ContainsFunc(helper.Sig.Results, isSettings)) && m.configures(helper, constructor, depth-1)
		}
		gives := (in.Op == sketch.SetField || in.Op == sketch.FieldAddr) && constructor.Dependency && catalog.Matches(catalog.ClientFields, name)
		return strings.HasPrefix(owner, constructor.Package) && (gives || catalog.Matches(options, name))
	})
}

// isSwitchedOff reports whether a client is built without a timeout on the
// branch where the setting that gives its twin one is zero:
//
//	if cfg.Timeout == 0 { c = &http.Client{} } else { c = &http.Client{Timeout: cfg.Timeout} }
func isSwitchedOff(built *model.Place) bool {
	return dependsOnTimeout(built, func(in *sketch.Instr) bool { return in.Op == sketch.SetField && in.Name == catalog.Limit })
}

// skipsTimeout reports whether a call is made on the branch where the setting that gives its twin a deadline is zero:
//
//	if c.timeout <= 0 { return send(ctx) }
//	ctx, cancel := context.WithTimeout(ctx, c.timeout)
func (m *machine) skipsTimeout(at *model.Place) bool {
	return dependsOnTimeout(at, func(in *sketch.Instr) bool {
		in = m.behind(in)
		return in.Op == sketch.Call && m.calleeOf(in.Sig).does(catalog.WithTimeout)
	})
}

// dependsOnTimeout reports whether the branch that leads to a place tests a setting from which another branch takes a timeout.
func dependsOnTimeout(at *model.Place, setsTimeout func(*sketch.Instr) bool) bool {
	fn := at.Func
	b := fn.BlockOf(at.Index)
	if b < 0 || len(fn.Blocks[b].Preds) != 1 {
		return false
	}
	branch := &fn.Instrs[fn.Blocks[fn.Blocks[b].Preds[0]].End-1]
	if branch.Op != sketch.If {
		return false
	}
	tested := settingsIn(fn, branch.Args[0])
	isTested := func(name string) bool { return slices.Contains(tested, name) }
	for i := 0; i < len(fn.Instrs) && len(tested) > 0; i++ {
		if in := &fn.Instrs[i]; len(in.Args) > 0 && setsTimeout(in) && slices.ContainsFunc(settingsIn(fn, in.Args[min(1, len(in.Args)-1)]), isTested) {
			return true
		}
	}
	return false
}

// settingsIn names the variables, fields and parameters that an expression is computed from.
func settingsIn(fn *sketch.Func, index int32) (names []string) {
	if index < 0 {
		return nil
	}
	switch in := &fn.Instrs[index]; in.Op {
	case sketch.Global, sketch.FieldAddr, sketch.Field, sketch.Param:
		return []string{cmp.Or(in.Key, in.Name)}
	case sketch.Binary, sketch.Copy, sketch.Load:
		for _, arg := range in.Args {
			names = append(names, settingsIn(fn, arg)...)
		}
	}
	return names
}

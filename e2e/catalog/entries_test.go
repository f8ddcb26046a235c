// Package catalog_test checks the catalog against the real libraries.
package catalog_test

import (
	"go/token"
	"go/types"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/lower"
	"github.com/resilvet/resilvet/passes/sketch"
)

// An audit holds tables against packages. Versions of one library share their
// entries, so a name has to exist in only one of them.
type audit struct {
	packages []*types.Package
	// claims says of each name in the tables whether it was found.
	claims map[string]bool
	faults []string
}

func TestEntriesFitTheLibraries(t *testing.T) {
	assert.Empty(t, strings.Join(auditOf(t, catalog.Libraries()), "\n"))
}

func TestAuditFindsFaults(t *testing.T) {
	second := catalog.Source{Kind: catalog.FromArg, Index: 1}
	assert.ElementsMatch(t, []string{
		"nothing matches time: package nowhere",
		"nothing matches time: type Clock",
		"nothing matches time: field Clock.Hand",
		"nothing matches time: func Nap",
		"nothing matches time: error ErrLate",
		`malformed pattern "[a"`,
		"nothing matches time: func [a",
		"time.Sleep has no argument 1",
		"time.AfterFunc: func() cannot be ·timeout",
	}, auditOf(t, []*catalog.Library{{
		Name: "time", Packages: "time nowhere",
		Types:  []catalog.Type{{Names: "Clock", Fields: map[string]catalog.Setting{"Hand": catalog.Wait}}},
		Funcs:  []catalog.Func{{Names: "Sleep AfterFunc Nap [a", Set: catalog.Settings{catalog.Limit: second}}},
		Errors: map[string]catalog.Outcomes{"ErrLate": 0},
	}}))
}

func auditOf(t *testing.T, libraries []*catalog.Library) []string {
	t.Helper()
	a := &audit{packages: realPackages(t), claims: map[string]bool{}}
	for _, lib := range libraries {
		a.library(lib)
	}
	for claim, found := range a.claims {
		if !found {
			a.faults = append(a.faults, "nothing matches "+claim)
		}
	}
	slices.Sort(a.faults)
	return slices.Compact(a.faults)
}

// claim notes, for each of some patterns, whether it matches one of the names.
func (a *audit) claim(lib *catalog.Library, what, patterns string, names ...string) {
	for pattern := range strings.FieldsSeq(patterns) {
		if _, err := path.Match(pattern, ""); err != nil {
			a.faults = append(a.faults, "malformed pattern "+strconv.Quote(pattern))
		}
		key := lib.Name + ": " + what + pattern
		a.claims[key] = a.claims[key] || slices.ContainsFunc(names, func(name string) bool { return catalog.Matches(pattern, name) })
	}
}

func (a *audit) library(lib *catalog.Library) {
	var paths []string
	var objects []types.Object
	for _, pkg := range a.packages {
		if catalog.Matches(lib.Packages, pkg.Path()) {
			paths = append(paths, pkg.Path())
			for _, name := range pkg.Scope().Names() {
				objects = append(objects, pkg.Scope().Lookup(name))
			}
		}
	}
	a.claim(lib, "package ", lib.Packages, paths...)
	for _, t := range lib.Types {
		a.typ(lib, t, objects)
	}
	a.funcs(lib, objects)

	var names []string
	for _, obj := range objects {
		if names = append(names, obj.Name()); isErrorConstant(obj) {
			names = append(names, obj.(*types.Const).Val().String())
		}
	}
	for name := range lib.Vars {
		if token.IsExported(name) {
			a.claim(lib, "variable ", name, names...)
		}
	}
	a.claim(lib, "error ", strings.Join(slices.Collect(maps.Keys(lib.Errors)), " "), names...)
}

func isErrorConstant(obj types.Object) bool {
	_, ok := obj.(*types.Const)
	return ok && types.Implements(obj.Type(), types.Universe.Lookup("error").Type().Underlying().(*types.Interface))
}

func (a *audit) typ(lib *catalog.Library, t catalog.Type, objects []types.Object) {
	var names, fields []string
	for _, obj := range objects {
		if _, ok := obj.(*types.TypeName); !ok || !catalog.Matches(t.Names, obj.Name()) {
			continue
		}
		names = append(names, obj.Name())
		if s, ok := obj.Type().Underlying().(*types.Struct); ok {
			for field := range s.Fields() {
				fields = append(fields, field.Name())
				a.fit(obj.Pkg().Path()+"."+obj.Name()+"."+field.Name(), field.Type(), t.Fields[field.Name()])
			}
		}
	}
	for name := range strings.FieldsSeq(t.Names) {
		if token.IsExported(strings.TrimPrefix(name, "*")) {
			a.claim(lib, "type ", name, names...)
		}
	}
	for field := range t.Fields {
		a.claim(lib, "field "+t.Names+".", field, fields...)
	}
}

// funcs checks each entry against the functions for which it is the first match.
func (a *audit) funcs(lib *catalog.Library, objects []types.Object) {
	names, receivers := make([][]string, len(lib.Funcs)), make([][]string, len(lib.Funcs))
	for _, fn := range declaredFuncs(objects) {
		sig, last := lower.SignatureOf(fn), ""
		if n := len(sig.Params); n > 0 {
			last = sig.Params[n-1].Type.Name
		}
		if i := slices.IndexFunc(lib.Funcs, func(f catalog.Func) bool { return f.Describes(sig.Recv, sig.Name, last) }); i >= 0 {
			names[i], receivers[i] = append(names[i], sig.Name), append(receivers[i], sig.Recv)
			a.call(&lib.Funcs[i], fn)
		}
	}
	for i, f := range lib.Funcs {
		a.claim(lib, "receiver ", f.On, receivers[i]...)
		a.claim(lib, strings.TrimSpace("func "+f.On)+" ", f.Names, names[i]...)
	}
}

func declaredFuncs(objects []types.Object) []*types.Func {
	var all []*types.Func
	for _, obj := range objects {
		if fn, ok := obj.(*types.Func); ok {
			all = append(all, fn)
		} else if named, ok := obj.Type().(*types.Named); ok && named.Obj() == obj {
			all = slices.AppendSeq(all, named.Methods())
			if methods, ok := named.Underlying().(*types.Interface); ok {
				all = slices.AppendSeq(all, methods.ExplicitMethods())
			}
		}
	}
	return slices.DeleteFunc(all, func(fn *types.Func) bool { return !fn.Exported() })
}

// callback stands for the setting that a function to be run would be.
const callback = "a callback"

func (a *audit) call(f *catalog.Func, fn *types.Func) {
	for _, settings := range []catalog.Settings{f.Set, f.Add} {
		for setting, source := range settings {
			a.source(fn, source, setting)
		}
	}
	a.source(fn, f.Run, callback)
	sources := append([]catalog.Source{f.From, f.Arg, f.Returns}, f.Merge...)
	if f.Send != nil {
		a.source(fn, f.Send.Body, callback)
		sources = append(sources, f.Send.Client, f.Send.Statement, f.Send.Into)
	}
	for _, source := range sources {
		a.source(fn, source, "")
	}
}

// source checks that a function has the argument that an entry takes a setting from.
func (a *audit) source(fn *types.Func, s catalog.Source, setting catalog.Setting) {
	params := slices.Collect(fn.Signature().Params().Variables())
	has := func(kind sketch.Kind) bool {
		return slices.ContainsFunc(params, func(v *types.Var) bool { return lower.TypeOf(v.Type()).Kind == kind })
	}
	switch {
	case s.Kind == catalog.FromString && !has(sketch.KindString):
		a.faults = append(a.faults, fn.FullName()+" takes no string")
	case s.Kind == catalog.FromCallback && !has(sketch.KindFunc):
		a.faults = append(a.faults, fn.FullName()+" takes no function")
	case s.Kind != catalog.FromArg:
	case s.Index >= len(params) || s.Index < -len(params):
		a.faults = append(a.faults, fn.FullName()+" has no argument "+strconv.Itoa(s.Index))
	default:
		t := params[(s.Index+len(params))%len(params)].Type()
		for _, name := range s.Path {
			if catalog.IsSetting(name) {
				return
			}
			field, _, _ := types.LookupFieldOrMethod(t, true, fn.Pkg(), name)
			if field == nil {
				a.faults = append(a.faults, fn.FullName()+" has no field "+name)
				return
			}
			t = field.Type()
		}
		a.fit(fn.FullName(), t, setting)
	}
}

var (
	count    = []sketch.Kind{sketch.KindInt}
	duration = []sketch.Kind{sketch.KindDuration}
	// kinds gives the kinds of type that can hold a setting, where that is limited.
	kinds = map[catalog.Setting][]sketch.Kind{
		catalog.Attempts: count, catalog.Repeats: count, catalog.Threshold: count, catalog.Window: count,
		catalog.Percent: count, catalog.Probes: count, catalog.Status: count, catalog.JitterMode: count,
		catalog.Wait: duration, catalog.TimeCap: duration, catalog.EachLimit: duration, catalog.HeaderLimit: duration, catalog.Limit: duration,
		catalog.Growth: {sketch.KindFloat}, catalog.Jitter: {sketch.KindFloat, sketch.KindBool, sketch.KindDuration},
		catalog.AnyMethod: {sketch.KindBool}, catalog.Deduplicates: {sketch.KindBool},
		catalog.Method: {sketch.KindString, sketch.KindSlice}, catalog.DataSource: {sketch.KindString}, catalog.Key: {sketch.KindString},
		catalog.Context: {sketch.KindContext, sketch.KindFunc}, catalog.Trips: {sketch.KindFunc}, callback: {sketch.KindFunc},
	}
)

func (a *audit) fit(where string, t types.Type, setting catalog.Setting) {
	if p, ok := t.(*types.Pointer); ok {
		t = p.Elem()
	}
	allowed, kind := kinds[setting], lower.TypeOf(t).Kind
	owner, _ := catalog.Split(where)
	if entry := catalog.FindType(owner); entry != nil && entry.Unit != 0 && setting == catalog.Limit {
		allowed = count
	}
	if allowed != nil && !slices.Contains(allowed, kind) {
		a.faults = append(a.faults, where+": "+t.String()+" cannot be "+setting)
	}
}

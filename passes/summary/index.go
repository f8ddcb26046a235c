package summary

import (
	"go/token"
	"go/types"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/lower"
	"github.com/resilvet/resilvet/passes/sketch"
)

// describeTypes records the methods of each type, and the fields through which it gains more.
func (p *Program) describeTypes(pass *analysis.Pass) {
	scope := pass.Pkg.Scope()
	for _, name := range scope.Names() {
		obj, ok := scope.Lookup(name).(*types.TypeName)
		if !ok || isInTest(pass, obj) {
			continue
		}
		var body sketch.Body
		if obj.IsAlias() {
			body.Uses = append(body.Uses, lower.TypeOf(obj.Type()).Name)
		}
		if named, ok := obj.Type().(*types.Named); ok {
			for method := range named.Methods() {
				if symbol := lower.SignatureOf(method).Symbol(); p.own[symbol] != nil {
					body.Methods = append(body.Methods, symbol)
				}
			}
		}
		switch t := obj.Type().Underlying().(type) {
		case *types.Struct:
			for i := range t.NumFields() {
				field := t.Field(i)
				slot, key := lower.FieldOf(obj.Type(), i)
				body.HasID = body.HasID || slot == "_id"
				body.HasUnique = body.HasUnique || isUnique(reflect.StructTag(t.Tag(i)))
				body.HasKey = body.HasKey || catalog.KeyName(slot) != catalog.NotKey || holdsKey(field.Type())
				if field.Embedded() {
					body.Embeds = append(body.Embeds, sketch.Var{Name: slot, Type: lower.TypeOf(field.Type())})
				}
				if field.Embedded() || field.Exported() {
					body.Uses = append(body.Uses, key, lower.TypeOf(field.Type()).Name)
				}
			}
		case *types.Interface:
			for method := range t.Methods() {
				body.Methods = append(body.Methods, lower.SignatureOf(method).Symbol())
			}
		}
		if len(body.Uses)+len(body.Methods) > 0 || body.HasID || body.HasUnique || body.HasKey {
			*p.body(p.Path + "." + name) = body
		}
	}
}

func isInTest(pass *analysis.Pass, obj types.Object) bool {
	return strings.HasSuffix(pass.Fset.File(obj.Pos()).Name(), "_test.go")
}

func isUnique(tag reflect.StructTag) bool {
	options := strings.Fields(tag.Get("xorm"))
	isGivenKey := slices.Contains(options, "pk") && !slices.Contains(options, "autoincr")
	return isGivenKey || strings.Contains(tag.Get("gorm")+tag.Get("bun")+tag.Get("xorm"), "unique")
}

// holdsKey reports whether a struct that lies in another has a field for a key.
func holdsKey(t types.Type) bool {
	inner, ok := t.Underlying().(*types.Struct)
	for i := 0; ok && i < inner.NumFields(); i++ {
		if catalog.KeyName(inner.Field(i).Name()) == catalog.SureKey {
			return true
		}
	}
	return false
}

// findWriters records, for each field and package variable, the functions
// that have to be run to learn what it holds.
func (p *Program) findWriters() {
	for _, fn := range p.Funcs {
		w := writerFinder{p, fn.Func}
		for i := range fn.Instrs {
			w.setter(&fn.Instrs[i])
		}
	}
	for _, fn := range p.Funcs {
		w := writerFinder{p, fn.Func}
		for i := range fn.Instrs {
			w.changer(&fn.Instrs[i])
		}
	}
}

type writerFinder struct {
	*Program
	fn *sketch.Func
}

// maxWriters bounds the functions that are run for one field or variable.
const maxWriters = 12

func (w writerFinder) arg(in *sketch.Instr, i int) *sketch.Instr {
	if i >= len(in.Args) || in.Args[i] < 0 {
		return new(sketch.Instr)
	}
	return &w.fn.Instrs[in.Args[i]]
}

// setter notes an instruction that sets a field or variable.
func (w writerFinder) setter(in *sketch.Instr) {
	switch target := w.arg(in, 0); {
	case in.Op == sketch.SetField && in.Key != "":
		w.body(in.Key).Initialised = true
		w.add(in.Key, in.Type, w.arg(in, 0))
	case in.Op == sketch.Store && target.Op == sketch.FieldAddr && target.Key != "":
		if w.isLostCopy(w.fn.Holder(in.Args[0])) {
			return
		}
		body, building := w.body(target.Key), w.isLocal(w.fn.Holder(in.Args[0])) || w.isInit(target)
		option := w.isOption(target)
		body.Initialised, body.Varies, body.Reassigned = body.Initialised || building, body.Varies || option, body.Reassigned || !building && !option
		w.add(target.Key, target.Type, w.arg(in, 1))
	case in.Op == sketch.Store && target.Op == sketch.Global:
		body := w.body(target.Name)
		isOutcome := target.Type.Kind == sketch.KindError && (w.arg(in, 1).Op == sketch.Extract || w.fn.IsLiteral()) // and so no sentinel
		if body.Reassigned = body.Reassigned || w.fn.Decl() != "init" || isOutcome; target.Type.Kind == sketch.KindError && !body.Reassigned {
			body.Wraps = w.wrappedBy(w.arg(in, 1))
		}
		if target.Type.Equipped || !body.Reassigned {
			w.addFunc(target.Name, w.fn, w.fromParam(w.arg(in, 1)), 0)
		}
	case in.Op == sketch.Call || in.Op == sketch.Invoke || in.Op == sketch.Box:
		// Whoever is given the address of a scalar may set it, as package flag does.
		for i := range in.Args {
			if arg := w.arg(in, i); arg.Op == sketch.Global && arg.Type.Kind.Scalar() {
				w.body(arg.Name).Reassigned = true
			} else if arg.Op == sketch.FieldAddr && arg.Key != "" && arg.Type.Kind.Scalar() {
				w.body(arg.Key).Reassigned = true
			} else if arg.Op == sketch.FieldAddr && arg.Key != "" && isLent(in, i, arg) {
				body, isClient := w.body(arg.Key), catalog.FindType(arg.Type.Name).Bare
				body.Reassigned, body.Varies = body.Reassigned || isClient, body.Varies || !isClient
			}
		}
	}
}

// wrappedBy returns the error variables that a call wraps. A helper of the user's is taken to wrap those that it is given.
func (w writerFinder) wrappedBy(call *sketch.Instr) (names []string) {
	if call.Op != sketch.Call {
		return nil
	}
	switch entry := w.entry(w.forwardedSig(call)); {
	case entry == nil, entry.Op == catalog.WrapError:
	case entry.Op != catalog.Errorf || !strings.Contains(w.arg(call, 0).Name, "%w"):
		return nil
	}
	for _, source := range w.fn.Sources(call) {
		if in := &w.fn.Instrs[source]; in.Op == sketch.Global && in.Type.Kind == sketch.KindError {
			names = append(names, in.Name)
		}
	}
	return names
}

func (w writerFinder) isLocal(variable int32) bool {
	return variable >= 0 && w.fn.Instrs[variable].Op == sketch.Alloc
}

// isLent reports whether a call is given the address of a library's client or settings, and not as its receiver.
func isLent(call *sketch.Instr, i int, field *sketch.Instr) bool {
	t := catalog.FindType(field.Type.Name)
	return field.Type.Kind == sketch.KindStruct && t != nil && (i > 0 || call.Sig == nil || call.Sig.Recv == "")
}

// isInit reports whether a string field is the receiver's, in a method that stands in for a constructor.
func (w writerFinder) isInit(field *sketch.Instr) bool {
	return w.fn.Sig.Recv != "" && field.Args[0] == 0 && field.Type.Kind == sketch.KindString && catalog.Matches(catalog.Initializing, w.fn.Sig.Name)
}

// isOption reports whether a scalar, a pointer or a function is a field of the one parameter of a literal that a function returns.
func (w writerFinder) isOption(field *sketch.Instr) bool {
	if !w.fn.IsLiteral() || len(w.fn.Sig.Params) != 1 || field.Args[0] != 0 || !field.Type.Kind.Scalar() && !slices.Contains([]sketch.Kind{sketch.KindPointer, sketch.KindFunc}, field.Type.Kind) {
		return false
	}
	maker := w.own[w.Path+"."+w.fn.Decl()]
	return maker != nil && maker.Func != nil && maker.Func.Sig.Recv == "" && len(maker.Func.Sig.Results) == 1 && len(maker.Func.Blocks) == 1
}

// isLostCopy reports whether a variable is a receiver that was passed by value and is not returned.
func (w writerFinder) isLostCopy(variable int32) bool {
	sig := w.fn.Sig
	if sig.Recv == "" || sig.Params[0].Type.Kind != sketch.KindStruct || slices.ContainsFunc(sig.Results, func(t sketch.Type) bool { return t.Name == sig.Params[0].Type.Name }) {
		return false
	}
	return slices.ContainsFunc(w.fn.Instrs, func(in sketch.Instr) bool { return in.Op == sketch.Store && in.Args[0] == variable && in.Args[1] == 0 })
}

// add makes the function a writer of a field, unless the value can tell the model nothing.
func (w writerFinder) add(key string, t sketch.Type, value *sketch.Instr) {
	_, name := catalog.Split(key)
	switch {
	case t.Kind == sketch.KindBool, t.Kind == sketch.KindError, t.Kind == sketch.KindChan:
	case t.Kind == sketch.KindContext && (token.IsExported(name) || !w.isNewContext(value)):
		w.body(key).Varies = true
	case t.Kind == sketch.KindContext:
		w.addFunc(key, w.fn, false, 0)
	case !t.Kind.Scalar() && !t.Equipped && t.Name != catalog.HTTPHeader:
		w.body(key).Reassigned = w.body(key).Reassigned || t.Kind == sketch.KindMap
	case t.Kind.Scalar() && token.IsExported(name):
	case t.Kind.Scalar() && value.Op != sketch.Number && value.Op != sketch.Text && !w.isNewID(t, value) && catalog.KeyName(name) == catalog.NotKey && !strings.HasSuffix(catalog.Fold(name), "key"):
		w.body(key).Varies = true
	default:
		w.addFunc(key, w.fn, w.fromParam(value), 0)
	}
}

// isNewContext reports whether a value comes straight from package context.
func (w writerFinder) isNewContext(value *sketch.Instr) bool {
	if value.Op == sketch.Extract {
		value = w.arg(value, 0)
	}
	return value.Op == sketch.Call && w.forwardedSig(value).Package == "context"
}

// forwardedSig returns the function that a call comes to, past a helper of this package that only forwards it.
func (w writerFinder) forwardedSig(call *sketch.Instr) *sketch.Signature {
	if helper := w.ownCallee(call); helper != nil && helper.Forwarded() != nil {
		return helper.Forwarded().Sig
	}
	return call.Sig
}

// isNewID reports whether a value is a string straight from a generator or the process, or from a helper that takes at most a length and calls one.
func (w writerFinder) isNewID(t sketch.Type, value *sketch.Instr) bool {
	for value.Op == sketch.Extract || value.Op == sketch.Call && len(value.Args) > 0 && catalog.Matches("String Must", w.forwardedSig(value).Name) {
		value = w.arg(value, 0)
	}
	if t.Kind != sketch.KindString || value.Op != sketch.Call {
		return false
	}
	if entry := w.entry(w.forwardedSig(value)); entry != nil {
		return entry.Op == catalog.Generate || entry.Op == catalog.OfProcess
	}
	helper := w.ownCallee(value)
	isGiven := func(arg int32) bool { return arg < 0 || w.fn.Instrs[arg].Op != sketch.Number }
	return !slices.ContainsFunc(value.Args, isGiven) && (helper != nil && helper.Generates || w.generates(value))
}

// addFunc adds fn, and its callers if the value is theirs to give.
func (w writerFinder) addFunc(key string, fn *sketch.Func, passed bool, depth int) {
	const maxDepth = 3
	body, symbol := w.body(key), fn.Symbol
	if fn.Decl() == "init" && !fn.IsLiteral() {
		symbol = w.Path + ".init"
	}
	if len(body.Writers) < maxWriters && !slices.Contains(body.Writers, symbol) {
		body.Writers = append(body.Writers, symbol)
	}
	if passed && depth < maxDepth {
		for _, caller := range w.Callers(fn) {
			if caller.Sig.Name != "main" || depth == 0 {
				w.addFunc(key, caller, len(caller.Sig.Params) > 0, depth+1)
			}
		}
	}
}

func (w writerFinder) fromParam(value *sketch.Instr) bool {
	for range len(w.fn.Instrs) {
		switch value.Op {
		case sketch.Param:
			return true
		case sketch.Box, sketch.Copy, sketch.Phi:
			value = w.arg(value, 0)
		case sketch.Call:
			// A constructor hands on the client or connection that it is given.
			i := slices.IndexFunc(value.Args, func(arg int32) bool { return arg >= 0 && w.fn.Instrs[arg].Type.Equipped })
			if i < 0 {
				return false
			}
			value = w.arg(value, i)
		default:
			return false
		}
	}
	return false
}

// changer notes an instruction that changes a library's value in a field or variable.
func (w writerFinder) changer(in *sketch.Instr) {
	target := w.arg(in, 0)
	switch in.Op {
	case sketch.Store:
		if target.Op != sketch.FieldAddr || !catalog.IsSetting(target.Name) {
			return
		}
	case sketch.MapUpdate:
		if source := w.arg(target, 0); !target.Type.Equipped {
			if source.Op == sketch.Global {
				w.body(source.Name).Reassigned = true
			}
			return
		}
	case sketch.Call, sketch.Invoke:
		if w.changesFirstParam(w.ownCallee(in)) {
			break
		}
		entry := catalog.FindFunc(in.Sig.Package, in.Sig.Recv, in.Sig.Name, "")
		if entry == nil || !entry.Changes() {
			return
		}
		if entry.From.Kind == catalog.FromVar {
			w.addFunc(entry.From.Name, w.fn, false, 0)
		}
	default:
		return
	}
	for range len(w.fn.Instrs) {
		switch {
		case target.Op == sketch.Global:
			w.addFunc(target.Name, w.fn, false, 0)
			return
		case (target.Op == sketch.FieldAddr || target.Op == sketch.Field) && target.Key != "":
			w.addFunc(target.Key, w.fn, false, 0)
			return
		case target.Op == sketch.Call && !w.chains(target.Sig):
			return
		case target.Op == sketch.Load, target.Op == sketch.FieldAddr, target.Op == sketch.Assert, target.Op == sketch.Extract, target.Op == sketch.Call:
			target = w.arg(target, 0)
		default:
			return
		}
	}
}

// changesFirstParam reports whether a function, which may be nil, changes a setting of the library's value that it is given first.
func (w writerFinder) changesFirstParam(fn *sketch.Func) bool {
	if fn != nil && fn.Forwarded() != nil {
		fn = w.ownCallee(fn.Forwarded())
	}
	return fn != nil && slices.ContainsFunc(fn.Instrs, func(in sketch.Instr) bool {
		if in.Op != sketch.Store || in.Args[0] < 0 {
			return false
		}
		field := &fn.Instrs[in.Args[0]]
		return field.Op == sketch.FieldAddr && catalog.IsSetting(field.Name) && field.Args[0] == 0 && fn.Instrs[0].Op == sketch.Param
	})
}

// chains reports whether a method is a library's setter that returns its receiver.
func (writerFinder) chains(sig *sketch.Signature) bool {
	return sig.Recv != "" && catalog.Covers(sig.Package) && len(sig.Results) == 1 && sig.Results[0].Name == sig.Params[0].Type.Name
}

package lower

import (
	"go/types"
	"reflect"
	"strings"

	"honnef.co/go/tools/go/ir"
	"honnef.co/go/tools/go/types/typeutil"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/sketch"
)

// TypeOf reduces a type to its kind and name.
func TypeOf(t types.Type) sketch.Type {
	name := typeName(t)
	_, named := types.Unalias(t).(*types.Named)
	switch {
	case named && name == "error":
		return sketch.Type{Kind: sketch.KindError}
	case named && name == "context.Context":
		return sketch.Type{Kind: sketch.KindContext}
	case named && name == "time.Duration":
		return sketch.Type{Kind: sketch.KindDuration}
	}
	kind := sketch.KindOther
	switch u := t.Underlying().(type) {
	case *types.Basic:
		switch info := u.Info(); {
		case info&types.IsBoolean != 0:
			kind = sketch.KindBool
		case info&types.IsInteger != 0:
			kind = sketch.KindInt
		case info&types.IsFloat != 0:
			kind = sketch.KindFloat
		case info&types.IsString != 0:
			kind = sketch.KindString
		}
	case *types.Interface:
		if kind = sketch.KindInterface; named && isOwnError(u, name) {
			kind = sketch.KindError
		}
	case *types.Signature:
		kind = sketch.KindFunc
	case *types.Pointer:
		kind = sketch.KindPointer
	case *types.Struct, *types.Array:
		kind = sketch.KindStruct
	case *types.Slice:
		kind = sketch.KindSlice
	case *types.Map:
		kind = sketch.KindMap
	case *types.Chan:
		kind = sketch.KindChan
	}
	return sketch.Type{Kind: kind, Name: name}
}

var errorInterface = types.Universe.Lookup("error").Type().Underlying().(*types.Interface)

// isOwnError reports whether an interface is one that a project returns in place of error.
func isOwnError(t *types.Interface, name string) bool {
	pkg, _ := catalog.Split(name)
	return types.Implements(t, errorInterface) && !catalog.Covers(pkg)
}

func typeName(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Pointer:
		return typeName(t.Elem())
	case *types.Slice:
		return typeName(t.Elem())
	case *types.Named:
		if t.Obj().Pkg() == nil {
			return t.Obj().Name()
		}
		return t.Obj().Pkg().Path() + "." + t.Obj().Name()
	case *types.TypeParam:
		if typeName(t.Constraint()) == "error" {
			return typeName(t.Underlying()) // some error, of a type that is not known here
		}
	case *types.Interface:
		if t.NumMethods() > 0 {
			return "interface{" + t.Method(t.NumMethods()-1).Name() + "}"
		}
	}
	return ""
}

func (l *lowerer) typeOf(t types.Type) sketch.Type {
	reduced, ok := l.types[t]
	if !ok && t != nil {
		reduced = TypeOf(t)
		reduced.Equipped = !reduced.Kind.Scalar() && l.equipped(t, 0)
		l.types[t] = reduced
	}
	return reduced
}

// SignatureOf describes a declared function or method.
func SignatureOf(fn *types.Func) *sketch.Signature {
	fn = fn.Origin()
	sig := signature(fn.Signature())
	sig.Name = fn.Name()
	if fn.Pkg() != nil {
		sig.Package = fn.Pkg().Path()
	}
	if recv := fn.Signature().Recv(); recv != nil {
		if _, sig.Recv = catalog.Split(typeName(recv.Type())); sig.Recv == "" {
			sig.Recv = "interface"
		}
	}
	return sig
}

func signature(t *types.Signature) *sketch.Signature {
	sig := &sketch.Signature{Variadic: t.Variadic()}
	if recv := t.Recv(); recv != nil {
		sig.Params = append(sig.Params, sketch.Var{Type: TypeOf(recv.Type())})
	}
	for v := range t.Params().Variables() {
		sig.Params = append(sig.Params, sketch.Var{Name: v.Name(), Type: TypeOf(v.Type()), Token: keyField(v.Type())})
	}
	for v := range t.Results().Variables() {
		sig.Results = append(sig.Results, TypeOf(v.Type()))
	}
	return sig
}

// keyField returns the field that is an idempotency key in a struct that t points to.
func keyField(t types.Type) (name string) {
	if p, ok := t.(*types.Pointer); ok {
		if s, ok := p.Elem().Underlying().(*types.Struct); ok {
			for i := range s.NumFields() {
				if field := s.Field(i); field.Exported() && catalog.KeyName(field.Name()) > catalog.KeyName(name) && !catalog.IsPlainToken(field.Name(), s.Tag(i)) {
					name = field.Name()
				}
			}
		}
	}
	return name
}

func (l *lowerer) declared(fn *types.Func) *sketch.Signature {
	sig := l.sigs[fn]
	if sig == nil {
		sig = SignatureOf(fn)
		for i := range sig.Results {
			sig.Results[i] = l.typeOf(fn.Origin().Signature().Results().At(i).Type())
		}
		l.sigs[fn] = sig
	}
	return sig
}

// callee describes fn. A wrapper or an instance stands for the function that it calls.
func (l *lowerer) callee(fn *ir.Function) *sketch.Signature {
	obj, declared := fn.Object().(*types.Func)
	if declared && fn.Parent() == nil && !strings.HasPrefix(fn.Name(), "init#") {
		return l.declared(obj)
	}
	sig := signature(fn.Signature)
	sig.Package, sig.Name = l.path, fn.Name()
	if parent := fn.Parent(); parent != nil {
		sig.Name = l.callee(parent).Local() + strings.TrimPrefix(fn.Name(), parent.Name())
	}
	return sig
}

func (l *lowerer) field(t types.Type, i int) (slot, key string) {
	names, ok := l.fields[query{t, i}]
	if !ok {
		names[0], names[1] = FieldOf(t, i)
		l.fields[query{t, i}] = names
	}
	return names[0], names[1]
}

// FieldOf returns the slot that holds field i of t, and the key of the field's
// record. A library's field has no record, and its slot is the setting that it means.
func FieldOf(t types.Type, i int) (slot, key string) {
	if p, ok := typeutil.CoreType(t).(*types.Pointer); ok {
		t = p.Elem()
	}
	s, ok := typeutil.CoreType(t).(*types.Struct)
	if !ok {
		return "", ""
	}
	field, owner := s.Field(i), typeName(t)
	if field.Pkg() != nil && catalog.Covers(field.Pkg().Path()) {
		return catalog.Slot(owner, field.Name()), ""
	}
	slot = field.Name()
	// A key or a row's id is known by the name that it is sent under.
	for _, format := range []string{"json", "bson", "url", "form", "header"} {
		wire, _, _ := strings.Cut(reflect.StructTag(s.Tag(i)).Get(format), ",")
		if wire == "_id" || catalog.KeyName(wire) > catalog.KeyName(slot) {
			slot = wire
		}
	}
	if owner == "" {
		return slot, ""
	}
	return slot, owner + "." + slot
}

// equipped reports whether values of a type can hold a client, a policy, a key
// or behaviour, as opposed to plain data.
func (l *lowerer) equipped(t types.Type, depth int) bool {
	const maxDepth = 3
	is, ok := l.equips[query{t, depth}]
	if !ok {
		is = depth <= maxDepth && l.holdsEquipment(t, depth)
		l.equips[query{t, depth}] = is
	}
	return is
}

func (l *lowerer) holdsEquipment(t types.Type, depth int) bool {
	if named, ok := types.Unalias(t).(*types.Named); ok && (named.Obj().Pkg() == nil || catalog.Covers(named.Obj().Pkg().Path())) {
		return catalog.Equips(typeName(named)) || types.IsInterface(t) && strings.HasSuffix(named.Obj().Name(), "Client")
	}
	switch u := t.Underlying().(type) {
	case *types.Signature:
		return true
	case *types.Interface:
		return u.NumMethods() > 0
	case *types.Struct:
		if runsFunc(t) {
			return true
		}
		for field := range u.Fields() {
			if catalog.KeyName(field.Name()) == catalog.SureKey || l.equipped(field.Type(), depth+1) {
				return true
			}
		}
	case interface{ Elem() types.Type }:
		if _, named := types.Unalias(t).(*types.Named); named {
			depth++ // it may be its own element
		}
		return l.equipped(u.Elem(), depth)
	}
	return false
}

// runsFunc reports whether a type has a method that takes a function which may fail, as a hand-written policy has.
func runsFunc(t types.Type) bool {
	named, ok := types.Unalias(t).(*types.Named)
	if !ok {
		return false
	}
	for method := range named.Origin().Methods() {
		for param := range method.Signature().Params().Variables() {
			if fn, ok := param.Type().Underlying().(*types.Signature); ok && fn.Results().Len() > 0 && typeName(fn.Results().At(fn.Results().Len()-1).Type()) == "error" {
				return true
			}
		}
	}
	return false
}

// A query asks about a type at some depth, or about one of its fields.
type query struct {
	types.Type
	n int
}

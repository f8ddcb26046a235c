package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
	"time"

	"honnef.co/go/tools/go/ir"
	"honnef.co/go/tools/go/types/typeutil"

	"github.com/resilvet/resilvet/passes/sketch"
)

// maxText bounds the strings and maxElements the literals that a sketch keeps.
// Longer ones are tables and embedded files, not statements or options.
const (
	maxText     = 4096
	maxElements = 128
)

// constants adds the operands of instr that are not instructions themselves.
func (b *builder) constants(instr ir.Instruction, operands []*ir.Value) {
	for _, operand := range operands {
		v := *operand
		if _, done := b.index[v]; done {
			continue
		}
		switch v := v.(type) {
		case *ir.Const:
			b.index[v] = b.add(b.constant(v), v.Source())
		case *ir.AggregateConst:
			b.index[v] = b.add(sketch.Instr{Op: sketch.Zero, Type: b.typeOf(v.Type())}, v.Source())
		case *ir.Global:
			t := b.typeOf(v.Type().(*types.Pointer).Elem())
			b.index[v] = b.add(sketch.Instr{Op: sketch.Global, Name: v.Pkg.Pkg.Path() + "." + v.Name(), Type: t}, nil)
		case *ir.Function:
			call, isCall := instr.(ir.CallInstruction)
			_, isClosure := instr.(*ir.MakeClosure)
			if !isClosure && (!isCall || operand != &call.Common().Value) {
				b.index[v] = b.add(sketch.Instr{Op: sketch.Closure, Sig: b.callee(v), Flags: yield(v)}, v.Source())
			}
		}
	}
}

func (b *builder) constant(c *ir.Const) sketch.Instr {
	in := sketch.Instr{Op: sketch.Zero, Type: b.typeOf(c.Type())}
	if c.Value == nil {
		return in
	}
	switch c.Value.Kind() {
	case constant.Bool:
		if in.Op = sketch.Bool; constant.BoolVal(c.Value) {
			in.Num = 1
		}
	case constant.String:
		if in.Op, in.Name = sketch.Text, constant.StringVal(c.Value); len(in.Name) > maxText {
			in.Op, in.Name = sketch.Opaque, ""
		}
	case constant.Int, constant.Float:
		in.Op = sketch.Number
		in.Num, _ = constant.Float64Val(c.Value)
		if in.Type.Kind == sketch.KindDuration && in.Num < float64(time.Millisecond) && b.hasFineUnit(c.Source()) {
			in.Flags = sketch.FineUnit
		} else if in.Type.Kind == sketch.KindDuration && b.isSquared(c.Source()) {
			in.Flags = sketch.Squared
		}
	default:
		in.Op = sketch.Opaque
	}
	return in
}

// isSquared reports whether a constant is the product of two durations, neither of them short enough to be a count.
func (l *lowerer) isSquared(expr ast.Node) bool {
	isLong := func(factor ast.Expr) bool {
		if conversion, ok := factor.(*ast.CallExpr); ok {
			factor = conversion.Args[0]
		}
		value := l.info.Types[factor].Value
		return value != nil && constant.Compare(value, token.GEQ, constant.MakeInt64(int64(time.Millisecond))) && l.hasFineUnit(factor)
	}
	product, ok := expr.(*ast.BinaryExpr)
	return ok && product.Op == token.MUL && isLong(product.X) && isLong(product.Y)
}

// hasFineUnit reports whether a constant duration is written with a unit, there
// or where a constant that it names is declared.
func (l *lowerer) hasFineUnit(expr ast.Node) bool {
	if expr == nil {
		return false
	}
	for node := range ast.Preorder(expr) {
		id, _ := node.(*ast.Ident)
		named, ok := l.info.Uses[id].(*types.Const)
		if !ok || TypeOf(named.Type()).Kind != sketch.KindDuration {
			continue
		}
		// Another package's declaration is out of sight.
		if named.Pkg().Path() != l.path || l.hasFineUnit(l.valueOf(named)) {
			return true
		}
	}
	return false
}

// valueOf returns the expression that one of the package's constants is declared with, or nil.
func (l *lowerer) valueOf(named *types.Const) ast.Node {
	for _, file := range l.files {
		if named.Pos() < file.FileStart || file.FileEnd < named.Pos() {
			continue
		}
		for node := range ast.Preorder(file) {
			if spec, ok := node.(*ast.ValueSpec); ok {
				if i := slices.IndexFunc(spec.Names, func(id *ast.Ident) bool { return id.Pos() == named.Pos() }); i >= 0 && i < len(spec.Values) {
					return spec.Values[i]
				}
			}
		}
	}
	return nil
}

func yield(fn *ir.Function) sketch.Flags {
	if _, ok := fn.Source().(*ast.RangeStmt); ok {
		return sketch.Yield
	}
	return 0
}

func (b *builder) instruction(instr ir.Instruction) {
	if _, blank := instr.(*ir.BlankStore); blank {
		return
	}
	in := b.translate(instr)
	v, isValue := instr.(ir.Value)
	if isValue && in.Type == (sketch.Type{}) {
		in.Type = b.typeOf(v.Type())
	}
	if isValue && unused(v) {
		in.Flags |= sketch.Unused
	}
	if index := b.add(in, instr.Source()); isValue {
		b.index[v] = index
	}
}

// unused reports whether nothing reads a value. To fill a new variable is not to read it.
func unused(v ir.Value) bool {
	_, isVariable := v.(*ir.Alloc)
	return !slices.ContainsFunc(*v.Referrers(), func(user ir.Instruction) bool {
		_, blank := user.(*ir.BlankStore)
		store, ok := user.(*ir.Store)
		return !blank && (!isVariable || !ok || store.Val == v)
	})
}

func (b *builder) op(op sketch.Op, args ...ir.Value) sketch.Instr {
	return sketch.Instr{Op: op, Args: b.values(args...)}
}

func flagged(in sketch.Instr, flag sketch.Flags, set bool) sketch.Instr {
	if set {
		in.Flags |= flag
	}
	return in
}

func named(in sketch.Instr, name string) sketch.Instr {
	in.Name = name
	return in
}

func (b *builder) translate(instr ir.Instruction) sketch.Instr {
	switch v := instr.(type) {
	case *ir.Alloc:
		return b.alloc(v)
	case *ir.MakeMap:
		return b.op(sketch.Alloc)
	case *ir.MakeChan:
		in := b.op(sketch.Alloc)
		if size, ok := v.Size.(*ir.Const); ok {
			in.Num = float64(size.Int64())
		}
		return in
	case *ir.MakeSlice:
		return b.op(sketch.Alloc, v.Len)
	case *ir.CompositeValue:
		return b.composite(v)
	case *ir.MakeClosure:
		in := b.op(sketch.Closure, v.Bindings...)
		in.Sig, in.Flags = b.callee(v.Fn.(*ir.Function)), yield(v.Fn.(*ir.Function))
		return in
	case *ir.Phi:
		return b.op(sketch.Phi)
	case *ir.ChangeType:
		return b.op(sketch.Copy, v.X)
	case *ir.Convert:
		return b.op(sketch.Copy, v.X)
	case *ir.MultiConvert:
		return b.op(sketch.Copy, v.X)
	case *ir.ChangeInterface:
		return b.op(sketch.Copy, v.X)
	case *ir.Range:
		return b.op(sketch.Copy, v.X)
	case *ir.MakeInterface:
		return named(b.op(sketch.Box, v.X), b.typeOf(v.X.Type()).Name)
	case *ir.UnOp:
		return named(b.op(sketch.Unary, v.X), v.Op.String())
	case *ir.BinOp:
		return flagged(named(b.op(sketch.Binary, v.X, v.Y), v.Op.String()), sketch.Updates, b.updates(v))
	case *ir.Load:
		return b.op(sketch.Load, v.X)
	case *ir.Store:
		return b.op(sketch.Store, v.Addr, v.Val)
	case *ir.FieldAddr:
		in := b.op(sketch.FieldAddr, v.X)
		in.Name, in.Key = b.field(v.X.Type(), v.Field)
		in.Type = b.typeOf(v.Type().(*types.Pointer).Elem())
		return in
	case *ir.Field:
		in := b.op(sketch.Field, v.X)
		in.Name, in.Key = b.field(v.X.Type(), v.Field)
		return in
	case *ir.IndexAddr:
		return b.op(sketch.IndexAddr, v.X, v.Index)
	case *ir.Index:
		return b.op(sketch.Index, v.X, v.Index)
	case *ir.MapLookup:
		return flagged(b.op(sketch.Lookup, v.X, v.Index), sketch.CommaOK, v.CommaOk)
	case *ir.MapUpdate:
		return b.op(sketch.MapUpdate, v.Map, v.Key, v.Value)
	case *ir.Slice:
		return b.op(sketch.Slice, v.X, v.Low, v.High)
	case *ir.Next:
		return b.op(sketch.Next, v.Iter)
	case *ir.Extract:
		in := b.op(sketch.Extract, v.Tuple)
		in.Num = float64(v.Index)
		return in
	case *ir.TypeAssert:
		in := flagged(b.op(sketch.Assert, v.X), sketch.CommaOK, v.CommaOk)
		in.Type = b.typeOf(v.AssertedType)
		if asked, ok := v.AssertedType.Underlying().(*types.Interface); ok && asked.NumMethods() > 0 {
			in.Name = asked.Method(0).Name()
		}
		return in
	case *ir.TypeSwitch:
		in := b.op(sketch.TypeSwitch, v.Tag)
		for _, t := range v.Conds {
			in.Args = append(in.Args, b.add(flagged(sketch.Instr{Op: sketch.Zero, Type: b.typeOf(t)}, sketch.Unused, t == types.Typ[types.UntypedNil]), nil))
		}
		return in
	case *ir.Call:
		return b.call(v.Common(), v.Source())
	case *ir.Go:
		return flagged(b.call(v.Common(), v.Source()), sketch.Go, true)
	case *ir.Defer:
		return flagged(b.call(v.Common(), v.Source()), sketch.Defer, true)
	case *ir.Send:
		return b.op(sketch.Send, v.Chan, v.X)
	case *ir.Recv:
		return flagged(b.op(sketch.Receive, v.Chan), sketch.CommaOK, v.CommaOk)
	case *ir.Select:
		return b.selection(v)
	case *ir.RunDefers:
		return b.op(sketch.RunDefers)
	case *ir.Jump:
		return b.op(sketch.Jump)
	case *ir.If:
		return b.op(sketch.If, v.Cond)
	case *ir.ConstantSwitch:
		return b.op(sketch.Switch, append([]ir.Value{v.Tag}, v.Conds...)...)
	case *ir.Return:
		return b.op(sketch.Return, v.Results...)
	case *ir.Panic, *ir.Unreachable:
		return b.op(sketch.Exit)
	}
	var operands []ir.Value
	for _, operand := range instr.Operands(nil) {
		operands = append(operands, *operand)
	}
	return b.op(sketch.Opaque, operands...)
}

// alloc gives a variable the type of its content and, for an array, its length.
func (b *builder) alloc(v *ir.Alloc) sketch.Instr {
	elem := v.Type().Underlying().(*types.Pointer).Elem()
	in := sketch.Instr{Op: sketch.Alloc, Name: "var", Type: b.typeOf(elem)}
	if array, ok := elem.Underlying().(*types.Array); ok {
		in.Name, in.Num = "array", float64(array.Len())
	}
	return in
}

func (b *builder) composite(v *ir.CompositeValue) sketch.Instr {
	if v.NumSet > maxElements {
		return b.op(sketch.Opaque)
	}
	in := b.op(sketch.Composite)
	_, isStruct := typeutil.CoreType(v.Type()).(*types.Struct)
	if !isStruct {
		in.Name, in.Num = "array", float64(len(v.Values))
	}
	for i, value := range v.Values {
		if v.Bitmap.Bit(i) == 0 {
			continue
		}
		field := named(b.op(sketch.SetField, value), strconv.Itoa(i))
		if field.Type = b.typeOf(value.Type()); isStruct {
			field.Name, field.Key = b.field(v.Type(), i)
		}
		in.Args = append(in.Args, b.add(field, v.Source()))
	}
	return in
}

func (b *builder) selection(v *ir.Select) sketch.Instr {
	in := flagged(b.op(sketch.Select), sketch.Polling, !v.Blocking)
	for _, state := range v.States {
		in.Args = append(in.Args, b.values(state.Chan)...)
		if state.Dir == types.SendOnly {
			in.Name += ">"
		} else {
			in.Name += "<"
		}
	}
	return in
}

func (b *builder) call(call *ir.CallCommon, node ast.Node) sketch.Instr {
	var in sketch.Instr
	switch callee := call.Value.(type) {
	case *ir.Builtin:
		return named(b.op(sketch.Builtin, call.Args...), callee.Name())
	case *ir.Function:
		in = b.op(sketch.Call, call.Args...)
		in.Sig = b.callee(callee)
	default:
		in = b.op(sketch.Dynamic, append([]ir.Value{callee}, call.Args...)...)
		if call.IsInvoke() {
			in.Op, in.Sig = sketch.Invoke, b.declared(call.Method)
		} else {
			in.Sig = signature(call.Signature())
		}
	}
	if in.Sig.Package != "" {
		in.Name = in.Sig.Symbol()
	}
	in.Key = spelling(node)
	return in
}

// spelling returns the callee as the user wrote it, less any calls in a chain.
func spelling(node ast.Node) string {
	switch n := node.(type) {
	case *ast.GoStmt:
		return spelling(n.Call)
	case *ast.DeferStmt:
		return spelling(n.Call)
	case *ast.CallExpr:
		return strings.TrimPrefix(dotted(n.Fun), ".")
	}
	return ""
}

func dotted(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return dotted(e.X) + "." + e.Sel.Name
	case *ast.IndexExpr:
		return dotted(e.X)
	case *ast.IndexListExpr:
		return dotted(e.X)
	}
	return ""
}

// updates reports whether v computes the next value of the variable that it reads:
// x *= 2, x++, or x = x * 2.
func (b *builder) updates(v *ir.BinOp) bool {
	switch source := v.Source().(type) {
	case *ast.IncDecStmt:
		return true
	case *ast.AssignStmt:
		return source.Tok != token.ASSIGN && source.Tok != token.DEFINE
	case *ast.BinaryExpr:
		return b.selfAssigned(v.Parent())[source]
	}
	return false
}

func (b *builder) selfAssigned(fn *ir.Function) map[ast.Node]bool {
	if b.selfAssigns != nil || fn.Source() == nil {
		return b.selfAssigns
	}
	b.selfAssigns = map[ast.Node]bool{}
	for n := range ast.Preorder(fn.Source()) {
		assign, ok := n.(*ast.AssignStmt)
		if !ok || len(assign.Lhs) != 1 {
			continue
		}
		target := dotted(assign.Lhs[0])
		for inner := range ast.Preorder(assign.Rhs[0]) {
			if e, ok := inner.(*ast.BinaryExpr); ok && target != "" && (dotted(e.X) == target || dotted(e.Y) == target) {
				b.selfAssigns[e] = true
			}
		}
	}
	return b.selfAssigns
}

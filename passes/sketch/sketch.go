// Package sketch defines the form in which functions are followed and in which
// they cross packages.
//
// A sketch is a function in static single assignment form, with its types
// reduced to kinds and names. It holds no positions and no pointers into the
// type checker, so it can be stored in a fact, and moving code or editing a
// comment leaves it unchanged.
package sketch

import (
	"cmp"
	"slices"
	"strings"
)

// A Func is the sketch of a function, method or function literal.
type Func struct {
	// Symbol is "path.Func" or "path.Type.Method". A literal adds "$1" to the
	// symbol of the function around it.
	Symbol  string
	Package string
	// Variable names the package variable whose initial value holds a literal.
	Variable string
	// Sig lists the receiver as the first parameter.
	Sig *Signature
	// Instrs starts with the parameters, the captured variables and the
	// constants. The value of an instruction is named by its index.
	Instrs []Instr
	// Blocks is in execution order, with the blocks of each loop together.
	Blocks []Block
	Reach  Reach
	// Generates says that it, or something that it calls, reads the clock or a generator.
	Generates bool
	// Dependency says that it belongs to a module that is used at a released version.
	Dependency bool
}

// Reach says what a function can come to do, with all that it calls.
type Reach uint8

// The reaches.
const (
	Inert  Reach = iota // it only computes
	Open                // it calls function values or interfaces, or waits
	Active              // it uses a client or a policy
)

// Decl returns the declaration that holds f, without its package: "Client.Do".
func (f *Func) Decl() string {
	name, _, _ := strings.Cut(f.Symbol[len(f.Package)+1:], "$")
	name, _, _ = strings.Cut(name, "#")
	return name
}

// Name returns what a reader calls the code that holds f: its declaration, or the variable that it initialises.
func (f *Func) Name() string { return cmp.Or(f.Variable, f.Decl()) }

// IsLiteral reports whether f is a function literal.
func (f *Func) IsLiteral() bool { return strings.Contains(f.Symbol, "$") }

// HasLoop reports whether f has a loop.
func (f *Func) HasLoop() bool {
	return slices.ContainsFunc(f.Blocks, func(b Block) bool { return b.LoopEnd > 0 })
}

// Forwarded returns the call that is all that f does, with its parameters, their fields and package variables, or nil.
func (f *Func) Forwarded() (call *Instr) {
	if len(f.Blocks) != 1 {
		return nil
	}
	for i := f.Blocks[0].Start; i < f.Blocks[0].End; i++ {
		switch in := &f.Instrs[i]; {
		case in.Op == FieldAddr, in.Op == Load, in.Op == Extract, in.Op == Return:
		case call == nil && (in.Op == Call || in.Op == Invoke) && in.Flags&(Go|Defer) == 0:
			call = in
		default:
			return nil
		}
	}
	return call
}

// A Block is a run of instructions that starts with its phis.
type Block struct {
	Start, End   int32
	Preds, Succs []int32
	// LoopEnd, in the head of a loop, is the index of the block after the loop.
	LoopEnd int32
	// LiveOut lists the loop's values that are used after it.
	LiveOut []int32
}

// An Instr is one operation. [Op] says how each uses Name and Args.
type Instr struct {
	Op    Op
	Flags Flags
	Name  string
	// Key names a field's record, "path.Type.field", or spells a call as the user wrote it.
	Key  string
	Num  float64
	Args []int32
	Type Type
	Sig  *Signature
	// Ignores lists, between commas, the rules that a directive suppresses here.
	Ignores string
}

// An Op is the kind of an instruction.
type Op uint8

// The operations.
const (
	Opaque     Op = iota // some value derived from Args
	Param                // a parameter or captured variable
	Zero                 // the zero value of any type
	Number               // Num
	Bool                 // Num != 0
	Text                 // Name
	Global               // the address of package variable Name
	Closure              // function Sig, with Args captured or bound as its receiver
	Alloc                // a new variable, map or channel, with room for Num if that is constant
	Composite            // a struct or array from Args, which are SetField instructions
	SetField             // field Name of a Composite is Args[0]
	Phi                  // Args[i], coming from Preds[i]
	Copy                 // Args[0] under another static type
	Box                  // Args[0] as an interface with dynamic type Name
	Unary                // operator Name on Args[0]
	Binary               // operator Name on Args[0] and Args[1]
	Load                 // *Args[0]
	Store                // *Args[0] = Args[1]
	FieldAddr            // &Args[0].Name
	Field                // Args[0].Name
	IndexAddr            // &Args[0][Args[1]]
	Index                // Args[0][Args[1]] of an array
	Lookup               // Args[0][Args[1]] of a map
	MapUpdate            // Args[0][Args[1]] = Args[2]
	Slice                // Args[0][Args[1]:Args[2]], with -1 for a bound that is left out
	Next                 // the next entry of the map or string Args[0]
	Extract              // component Num of Args[0]
	Assert               // Args[0].(Type); Name is a method of an interface
	TypeSwitch           // Args[0].(type) over the Zero instructions Args[1:]
	Call                 // the static call Sig(Args)
	Invoke               // the interface call Args[0].Sig(Args[1:])
	Dynamic              // Args[0](Args[1:])
	Builtin              // Name(Args)
	Send                 // Args[0] <- Args[1]
	Receive              // <-Args[0]
	Select               // over the channels Args; Name holds "<" or ">" for each
	RunDefers            // the deferred calls
	Jump                 // to Succs[0]
	If                   // Args[0] picks Succs[0] or Succs[1]
	Switch               // Args[0] == Args[i+1] picks Succs[i]; -1 is the default
	Return               // Args
	Exit                 // a panic, or the end of the process
)

// Flags qualify an instruction.
type Flags uint16

// The flags.
const (
	Unused    Flags = 1 << iota // nothing reads the value
	CommaOK                     // the value comes with a bool
	Go                          // the call starts a goroutine
	Defer                       // the call is deferred
	Polling                     // the select has a default
	Induction                   // every way round its loop steps the phi directly, as i++ does
	Updates                     // the result replaces its own operand, as in x *= 2
	FineUnit                    // the constant is written in nanoseconds or microseconds
	Squared                     // the constant is a duration that is multiplied by a duration
	Stream                      // the value is a reader or writer, by its static type
	Yield                       // the closure is the body of a range over a function
)

// A Signature describes a function that is called or defined.
type Signature struct {
	// Package, Recv and Name are empty for a call through a function value.
	Package, Recv, Name string
	// Params includes the receiver, if there is one.
	Params   []Var
	Results  []Type
	Variadic bool
}

// Symbol returns the name under which the function's record is kept.
func (s *Signature) Symbol() string { return s.Package + "." + s.Local() }

// Local returns "Func" or "Type.Method".
func (s *Signature) Local() string {
	if s.Recv == "" {
		return s.Name
	}
	return s.Recv + "." + s.Name
}

// Fails reports whether the last result is an error.
func (s *Signature) Fails() bool {
	return len(s.Results) > 0 && s.Results[len(s.Results)-1].Kind == KindError
}

// A Var is a parameter or field.
type Var struct {
	Name string
	Type Type
	// Token names the field of a library's input struct that holds an idempotency key.
	Token string
}

// A Type is as much of a Go type as the model needs.
type Type struct {
	Kind Kind
	// Name is "path.Type" for a named type, a pointer to one or a slice of them.
	Name string
	// Equipped says that it can hold more than plain data. It is set for the
	// values of instructions and the results of declared functions.
	Equipped bool
}

// A Kind classifies types.
type Kind uint8

// The kinds. Those up to KindDuration are scalar.
const (
	KindBool Kind = iota + 1 // zero is no type at all
	KindInt
	KindFloat
	KindString
	KindDuration
	KindOther
	KindError
	KindContext
	KindInterface
	KindFunc
	KindPointer
	KindStruct
	KindSlice
	KindMap
	KindChan
)

// Scalar reports whether values of the kind refer to nothing else.
func (k Kind) Scalar() bool { return k <= KindDuration }

// BlockOf returns the index of the block that holds an instruction, or -1 for a parameter or a constant.
func (f *Func) BlockOf(instr int32) int {
	return slices.IndexFunc(f.Blocks, func(b Block) bool { return b.Start <= instr && instr < b.End })
}

// IsInLoop reports whether a loop encloses an instruction.
func (f *Func) IsInLoop(instr int32) bool {
	b := f.BlockOf(instr)
	return slices.ContainsFunc(f.Blocks[:b+1], func(head Block) bool { return int(head.LoopEnd) > b })
}

// Precedes reports whether every path to the instruction b goes through the block of a, or a is in none.
func (f *Func) Precedes(a, b int32) bool {
	// A block's number is above that of some predecessor, so one pass finds all that can be reached.
	avoided, reached := f.BlockOf(a), make([]bool, len(f.Blocks))
	for i := range f.BlockOf(b) + 1 {
		reached[i] = i != avoided && (i == 0 || slices.ContainsFunc(f.Blocks[i].Preds, func(pred int32) bool { return reached[pred] }))
	}
	return avoided < 0 || !reached[f.BlockOf(b)]
}

// Holder returns the value that an address is a field of, however deep. Any other operand stands for itself.
func (f *Func) Holder(address int32) int32 {
	for address >= 0 && f.Instrs[address].Op == FieldAddr {
		address = f.Instrs[address].Args[0]
	}
	return address
}

// HoldsParam reports whether an operand is a parameter, or the variable that one is kept in.
func (f *Func) HoldsParam(operand int32) bool {
	isParam := func(i int32) bool { return i >= 0 && f.Instrs[i].Op == Param }
	return isParam(operand) || operand >= 0 && slices.ContainsFunc(f.storedIn(operand), isParam)
}

// Sources returns the instructions that the operands of one are computed from.
func (f *Func) Sources(in *Instr) []int32 {
	var sources []int32
	add := func(operands []int32) {
		for _, operand := range operands {
			if operand >= 0 && !slices.Contains(sources, operand) {
				sources = append(sources, operand)
			}
		}
	}
	add(in.Args)
	for i := 0; i < len(sources); i++ {
		add(f.Instrs[sources[i]].Args)
		add(f.storedIn(sources[i]))
	}
	return sources
}

// storedIn returns the values that the function stores in a new variable, or in its fields or elements.
func (f *Func) storedIn(variable int32) (values []int32) {
	if f.Instrs[variable].Op != Alloc {
		return nil
	}
	for _, in := range f.Instrs {
		if in.Op != Store || in.Args[0] < 0 {
			continue
		}
		if target := &f.Instrs[in.Args[0]]; in.Args[0] == variable || (target.Op == FieldAddr || target.Op == IndexAddr) && target.Args[0] == variable {
			values = append(values, in.Args[1])
		}
	}
	return values
}

// TakesFunc reports whether one of the parameters is a function.
func (s *Signature) TakesFunc() bool {
	return slices.ContainsFunc(s.Params, func(v Var) bool { return v.Type.Kind == KindFunc })
}

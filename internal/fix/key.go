package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/fix/edit"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
)

// start returns the statement before which code runs once for all of a retry's attempts.
func (e *Editor) start(a *attempt, c *model.Call, l model.Layer) ast.Stmt {
	// The items of a batch within the attempt must not share a key.
	if a == nil || a.primed || c.Batch != nil && c.Batch.Start > l.Start {
		return nil
	}
	if a.isLoop() {
		return e.statement(a.root)
	}
	return e.statement(e.Parent(a.root))
}

var keyWords = regexp.MustCompile(`(?i)key|token|id|ref`)

// HoistKey makes a key once, before the retry.
func HoistKey(c *model.Call, l model.Layer, key *model.Key) Cure {
	return func(e *Editor) Label {
		a := e.attempt(c, l.Policy)
		start := e.start(a, c, l)
		if start == nil || key.Made == nil || key.Moved > l.Start || key.Made.Depth < a.depth {
			return withheld
		}
		made := e.call(key.Made.Chain()[a.depth])
		if made == nil || made == a.call || !within(made, a.body) || e.repeater(made) != a.root {
			return withheld
		}
		value := e.keyAround(made, start, a.root)
		if value == nil {
			return withheld
		}
		const title = "Make the key once, before the retry"
		if def, ok := e.Parent(value).(*ast.AssignStmt); ok && def.Tok == token.DEFINE && len(def.Lhs) == 1 {
			v := e.variable(def.Lhs[0])
			// The time may also be signed, and must then stay fresh.
			if v == nil || key.Has(flow.Clock) && !keyWords.MatchString(v.Name()) {
				return withheld
			}
			if _, i := e.siblings(def); i >= 0 && !e.changed(v, a.root) && e.isFree(v, start) && e.Claim(start, v.Name()) {
				e.Before(start, "%s", e.Cut(def))
				return mends(title)
			}
		}
		name := e.Local(start, "key", "idempotencyKey")
		e.Before(start, "%s := %s", name, e.Text(value))
		e.Replace(value, name)
		return mends(title)
	}
}

// keyAround returns the text or UUID that a generator's call is made into, if it can be computed before start.
func (e *Editor) keyAround(made *ast.CallExpr, start ast.Stmt, attempt ast.Node) ast.Expr {
	var key ast.Expr
	for n := range e.Outwards(made) {
		x, ok := n.(ast.Expr)
		if !ok || !e.portable(x, start.Pos(), attempt) || has(x, func(call *ast.CallExpr) bool { return call != made && !e.isFormatting(call) }) {
			break
		}
		t := e.Info.TypeOf(x)
		if t == nil {
			break
		}
		if basic, ok := t.Underlying().(*types.Basic); ok && basic.Kind() == types.String || hasMember(t, "URN") {
			key = x
		}
	}
	return key
}

// isFormatting reports whether a call only turns its operands into another value.
func (e *Editor) isFormatting(call *ast.CallExpr) bool {
	return e.Info.Types[call.Fun].IsType() || e.calls(call, "fmt", "Sprint*") || e.calls(call, "strconv", "Format* Itoa") ||
		e.calls(call, "time", "Unix* Format UTC String") || e.calls(call, "uuid github.com/google/uuid github.com/gofrs/uuid* github.com/rs/xid github.com/oklog/ulid/v2", "String Must")
}

// KeyPerItem moves the making of a key into the loop over items.
func KeyPerItem(c *model.Call) Cure {
	return func(e *Editor) Label {
		key, loop := c.Key, e.node(c.Batch.At)
		// Under a retry of the whole batch, new keys would let every item be repeated.
		if loopBody(loop) == nil || len(loopBody(loop).List) == 0 || key.Made == nil || !key.Has(flow.Random) || key.Made.Depth < c.Batch.At.Depth ||
			slices.ContainsFunc(c.Retries(), func(l model.Layer) bool { return l.Start < c.Batch.Start }) {
			return withheld
		}
		made, top := e.call(key.Made.Chain()[c.Batch.At.Depth]), loopBody(loop).List[0]
		if made == nil {
			return withheld
		}
		def, ok := e.statement(made).(*ast.AssignStmt)
		if !ok || len(def.Lhs) != 1 {
			return withheld
		}
		v := e.variable(def.Lhs[0])
		if only, value := e.definition(v); only != def || value != e.keyAround(made, top, e.function(def).Node) ||
			e.Lookup(v.Name(), top.Pos()) != v || slices.ContainsFunc(e.Uses(v), func(id *ast.Ident) bool { return !within(id, loopBody(loop)) }) ||
			e.Info.Scopes[loopBody(loop)].Lookup(v.Name()) != nil {
			return withheld
		}
		e.Before(top, "%s", e.Cut(def))
		return mends("Make a key for each item")
	}
}

// AddKey sends one key with every attempt of a call to an API that deduplicates.
// For HTTP, the caller must know that the server does, or say so in the title.
func AddKey(c *model.Call, l model.Layer, honoured bool) Cure {
	return func(e *Editor) Label {
		a := e.attempt(c, l.Policy)
		start := e.start(a, c, l)
		if start == nil || a.call != e.call(c.Sent) || e.statement(a.call) == nil || c.Key != nil && c.Key.SDK == "" {
			return withheld
		}
		name := e.Local(start, "key", "idempotencyKey")
		pkg, method := e.callee(a.call)
		label, generator := mends("Send one idempotency key with every attempt"), ""
		switch {
		case c.Protocol == catalog.HTTP:
			if !e.setHeader(a, name) {
				return withheld
			}
			if !honoured {
				label = chooses("Send one Idempotency-Key with every attempt; the server must honour it")
			}
		case !honoured:
			return withheld
		case catalog.Matches(stripePackages+" "+stripePackages+"/* "+stripePackages+"/*/*", pkg) && len(a.call.Args) > 0:
			params := a.call.Args[len(a.call.Args)-1]
			stripe, _ := typeName(e.Info.TypeOf(params))
			if !catalog.Matches(stripePackages, stripe) || !e.isOwnInput(params, start) {
				return withheld
			}
			if generator = e.Import(start.Pos(), stripe) + ".NewIdempotencyKey()"; literal(params) != nil {
				e.addField(literal(params), "Params", e.Import(params.Pos(), stripe)+".Params{IdempotencyKey: &"+name+"}")
			} else {
				e.Before(e.statement(a.call), "%s.SetIdempotencyKey(%s)", e.Text(params), name)
			}
		case catalog.Matches(awsServices, pkg) && len(a.call.Args) > 1:
			input := a.call.Args[1]
			i := slices.IndexFunc(awsTokens, func(token string) bool { return hasMember(e.Info.TypeOf(input), token) })
			switch {
			case i < 0 || !e.isOwnInput(input, start):
				return withheld
			case literal(input) != nil:
				e.addField(literal(input), awsTokens[i], "&"+name)
			default:
				e.Before(e.statement(a.call), "%s.%s = &%s", e.Text(input), awsTokens[i], name)
			}
		case messageIDs[pkg] != "" && (method == "Publish" || method == "PublishMsg") && e.Info.TypeOf(a.call.Fun).(*types.Signature).Variadic():
			e.Append(a.call, e.Import(a.call.Pos(), pkg)+"."+messageIDs[pkg]+"("+name+")")
		default:
			return withheld
		}
		if generator == "" {
			generator = e.newKey(start)
		}
		e.Before(start, "%s := %s", name, generator)
		return label
	}
}

// isOwnInput reports whether a request's input is made for this one call, so that a key left in it reaches no other.
func (e *Editor) isOwnInput(input ast.Expr, start ast.Stmt) bool {
	v := e.variable(input)
	def, value := e.definition(v)
	if def == nil {
		return literal(input) != nil
	}
	return literal(value) != nil && (e.repeater(def) == e.repeater(start) || def.Pos() > start.Pos()) && !slices.ContainsFunc(e.Uses(v), func(id *ast.Ident) bool {
		_, selected := e.Parent(id).(*ast.SelectorExpr)
		return id != input && !selected
	})
}

// setHeader puts a key on the request that an attempt sends.
func (e *Editor) setHeader(a *attempt, key string) bool {
	header := `"Idempotency-Key", ` + key
	switch {
	case e.calls(a.call, "net/http", "Do") && e.variable(a.call.Args[0]) != nil && e.variable(a.call.Args[0]).Kind() == types.LocalVar:
		e.Before(e.statement(a.call), "%s.Header.Set(%s)", e.Text(a.call.Args[0]), header)
	case e.calls(a.call, resty+" resty.dev/v3", "Post Patch") && has(a.call, func(r *ast.CallExpr) bool { _, name := e.callee(r); return name == "R" }):
		e.chainBefore(a.call, "SetHeader("+header+")")
	default:
		return false
	}
	return true
}

// newKey spells a random key, with what the code has to hand.
func (e *Editor) newKey(near ast.Node) string {
	for _, p := range e.Pkg.Imports() {
		if p.Path() == "uuid" || p.Path() == "github.com/google/uuid" {
			return e.Import(near.Pos(), p.Path()) + ".New().String()"
		}
	}
	if e.AtLeast("go1.24") {
		return e.Import(near.Pos(), "crypto/rand") + ".Text()"
	}
	return e.Import(near.Pos(), edit.RuntimeModule+"/idempotency") + ".NewKey()"
}

// PresetKey fills, before the retry, the field that a function fills anew in its copy of a struct.
//
//	retry.Do(func() error { return send(msg) })
//	func send(msg Message) error { msg.Token = uuid.NewString() … }
func PresetKey(c *model.Call, l model.Layer, key *model.Key) Cure {
	return func(e *Editor) Label {
		a := e.attempt(c, l.Policy)
		start := e.start(a, c, l)
		if start == nil || key.Made == nil || key.Moved > l.Start || key.Made.Depth <= a.depth || e.call(key.Made.Chain()[a.depth]) != a.call {
			return withheld
		}
		made := e.call(key.Made.Chain()[a.depth+1])
		if made == nil {
			return withheld
		}
		fill, _ := e.statement(made).(*ast.AssignStmt)
		value := e.keyAround(made, start, e.Decl(made))
		if fill == nil || fill.Tok != token.ASSIGN || len(fill.Lhs) != 1 || fill.Rhs[0] != value || !types.Identical(e.Info.TypeOf(value), types.Typ[types.String]) {
			return withheld
		}
		target, _ := fill.Lhs[0].(*ast.SelectorExpr)
		decl, _ := e.function(fill).Node.(*ast.FuncDecl)
		if target == nil || decl == nil {
			return withheld
		}
		params := slices.Collect(e.Info.Defs[decl.Name].(*types.Func).Signature().Params().Variables())
		i := slices.Index(params, e.variable(target.X))
		if i < 0 || len(params) != len(a.call.Args) || e.assigned(params[i], decl) {
			return withheld
		}
		// The caller's struct is a value, made for this call, and has no key yet.
		arg := a.call.Args[i]
		def, given := e.definition(e.variable(arg))
		lit, _ := given.(*ast.CompositeLit)
		if lit == nil || def.Pos() > start.Pos() || !e.isOwnInput(arg, start) || field(lit, target.Sel.Name) != nil {
			return withheld
		}
		e.Before(start, "%s.%s = %s", e.Text(arg), target.Sel.Name, e.Text(value))
		isEmpty := e.Text(target) + ` == ""`
		if branch, ok := e.Parent(e.Parent(fill)).(*ast.IfStmt); ok && types.ExprString(branch.Cond) == isEmpty {
			return mends("Make the key once, before the retry")
		}
		if e.Parent(fill) != decl.Body {
			return withheld
		}
		e.Replace(fill, block("if "+isEmpty, e.Text(fill)))
		return chooses("Make the key once, before the retry, and keep a key that the caller gives")
	}
}

package trace

import (
	"cmp"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/config"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// A job is an operation on its way through a stack of policies.
type job struct {
	*call
	form model.Form
	// ctx is nil if the operation takes no context, and request unless it is an HTTP request.
	ctx, request *flow.Value
	// stream is the reader that any other operation uses up.
	stream *flow.Value
	// options holds a call's own settings, which override a policy's.
	options []*flow.Value
	// listed is where the value that lists the current policy was made.
	listed *model.Place
	// opensStream says that it is a streaming RPC, which passes no unary interceptor.
	opensStream bool
	// vague says that the job has passed a policy that is out of sight.
	vague bool
}

// A reply is what an operation returns.
type reply struct{ value, err *flow.Value }

// A step is the rest of a stack.
type step func(job) reply

// A timeout is a time limit that encloses the code being run.
type timeout struct {
	policy *model.Policy
	// ctx is the context through which it works, if it needs one.
	ctx *flow.Value
}

// runCallback runs the function that a library is given, through its policies.
func (m *machine) runCallback(u *use) *flow.Value {
	attempt := m.source(u, u.entry.Run)
	return m.runThrough(u, u.call, func(j job) reply { return m.attempt(j, attempt) })
}

// runThrough makes a call through the policies of u's subject, and returns its results.
func (m *machine) runThrough(u *use, c *call, attempt step) *flow.Value {
	fallback := u.entry.Policy()
	if t := catalog.FindType(u.sig.Package + "." + u.sig.Recv); t != nil {
		fallback = t
	}
	r := m.replyOfEach(u.subject, func(policy *flow.Value) reply {
		s := m.settingsOf(policy, fallback)
		j := job{call: c, form: model.Callback, ctx: cmp.Or(s.given(catalog.Context), c.ofKind(sketch.KindContext))}
		if !s.inSight() && (s.Type == nil || s.Needs != nil) {
			j.ctx = m.input() // it may be given a timeout
		}
		if m.readsError(policy) {
			s.record = s.record.WithSlot(catalog.Aborts, m.input())
		}
		if key := s.given(catalog.Key); key != nil {
			j.ctx = m.withKey(c.at, j.ctx, key)
		}
		return m.through(s, j, attempt)
	})
	return m.results(c.sig, r.err.Cause(), r.value, r.err)
}

// readsError reports whether a schedule of the user's own looks at an error, and so may stop on some.
func (m *machine) readsError(schedule *flow.Value) bool {
	next, _ := m.method(schedule, catalog.NextWait, 0)
	return next != nil && slices.ContainsFunc(next.Instrs, func(in sketch.Instr) bool { return in.Op == sketch.Load && in.Type.Kind == sketch.KindError })
}

// attempt calls the user's function at the bottom of a stack.
func (m *machine) attempt(j job, fn *flow.Value) reply {
	results := m.callWith(j.at, fn, func(t sketch.Type) *flow.Value { return m.supply(j, reply{}, t) })
	sig := signatureOf(fn)
	r := reply{firstOf(results), flow.Nil}
	if sig.Fails() {
		r.err = lastOf(results)
	}
	if sig.Fails() && len(sig.Results) == 1 {
		r.value = nil
	}
	return r
}

// supply returns the argument of a given type that a library passes to a callback, or nil.
func (m *machine) supply(j job, r reply, t sketch.Type) *flow.Value {
	_, name := catalog.Split(t.Name)
	switch {
	case t.Kind == sketch.KindContext && j.ctx == nil:
		return m.newScope(&scope{at: j.at, name: "context.Background()"})
	case t.Kind == sketch.KindContext:
		return j.ctx
	case t.Kind == sketch.KindError:
		return r.err
	case strings.HasPrefix(name, "Execution") && catalog.FindType(t.Name) != nil:
		ctx := m.supply(j, r, sketch.Type{Kind: sketch.KindContext})
		return m.newObject(m.newRecord(t.Name, j.at).WithSlot(catalog.Context, ctx).WithSlot(catalog.Result, cmp.Or(r.err, m.input())))
	case name == "Request" && j.request != nil:
		return j.request
	case t.Kind == sketch.KindInt && m.trial != nil && len(m.trial.rounds) > 1 && r.err == nil:
		return m.attemptNumber()
	case name == "Client":
		return nil
	case !t.Kind.Scalar() || r.err != nil && r.value != nil && r.value.Kind != flow.Pointer && r.value.Kind != flow.Zero:
		return r.value
	}
	return nil
}

// attemptNumber returns the count that a library gives an attempt, which is another in each round of a trial.
func (m *machine) attemptNumber() *flow.Value {
	if m.trial != nil && len(m.trial.rounds) > 1 {
		return m.unknown(flow.Marks{Moved: m.tick()})
	}
	return m.input()
}

// replyOfEach runs f for each value that v may be.
func (m *machine) replyOfEach(v *flow.Value, f func(*flow.Value) reply) reply {
	return asReply(m.one(v, func(alt *flow.Value) *flow.Value { return f(alt).tuple() }))
}

// absent stands for the value of a reply that has none.
var absent = &flow.Value{ID: 11}

func (r reply) tuple() *flow.Value {
	return flow.NewTuple(cmp.Or(r.value, absent), cmp.Or(r.err, flow.Nil))
}

func asReply(results *flow.Value) reply {
	r := reply{firstOf(results), lastOf(results)}
	if r.value == absent {
		r.value = nil
	}
	return r
}

// through passes a job through the policies of one value, outermost first.
func (m *machine) through(s settings, j job, next step) reply {
	if s.Type == nil {
		j.vague = true
		return next(j)
	}
	if s.Named {
		s = m.configured(s)
	}
	if params := s.given(catalog.Params); params != nil && j.request == nil {
		j.options = slices.Concat(m.flatten(params), j.options)
	}
	j.vague = j.vague || !s.inSight() && (s.Has(catalog.Policies) || j.form == model.Wrapper)
	holder := originOf(s.record).at
	var policies []*flow.Value
	if !j.opensStream {
		policies = slices.Concat(m.flatten(s.given(catalog.Outermost)), m.flatten(s.given(catalog.Policies)))
	}
	for _, policy := range slices.Backward(policies) {
		inner := next
		next = func(j job) reply {
			j.listed = holder
			return m.replyOfEach(policy, func(policy *flow.Value) reply { return m.listed(policy, j, inner) })
		}
	}
	for _, kind := range slices.Backward(s.Layers) {
		inner := next
		next = func(j job) reply { return m.layer(kind, s, j, inner) }
	}
	return next(j)
}

// configured returns the settings that are kept under a policy's name.
func (m *machine) configured(s settings) settings {
	label := m.field(s.record, catalog.Name, nil)
	name, exact := label.Exact()
	kept := m.settings[name]
	if !exact || kept == nil || m.settings[""] != nil {
		kept = m.input() // it may be configured elsewhere
	}
	for _, p := range s.record.Parts {
		kept = kept.WithSlot(p.Name, p.Value)
	}
	named := *kept
	named.Type, named.Entity = s.record.Type, &origin{at: originOf(s.record).at, born: label.Born, id: flow.Hash(name), escaped: !isGenerated(label)}
	return settings{s.Type, &named}
}

// listed passes a job through one element of a list of policies.
func (m *machine) listed(policy *flow.Value, j job, next step) reply {
	if _, ok := policy.Entity.(*closure); ok {
		return m.intercept(policy, j, next)
	}
	if policy.Entity == (harmless{}) {
		return next(j)
	}
	return m.through(m.settingsOf(policy, nil), j, next)
}

// intercept runs a hand-written interceptor, whose function parameter is the rest of the stack.
func (m *machine) intercept(interceptor *flow.Value, j job, next step) reply {
	var value *flow.Value
	invoker := m.special(native(func(c *call) *flow.Value {
		inner := j
		inner.call, inner.ctx = j.to(j.sig, j.args), cmp.Or(c.ofKind(sketch.KindContext), j.ctx)
		inner.at = c.at
		r := next(inner)
		value = cmp.Or(r.value, value)
		return cmp.Or(r.err, flow.Nil)
	}), flow.Marks{})
	args, _ := j.params()
	err := m.callWith(j.at, interceptor, func(t sketch.Type) *flow.Value {
		switch {
		case t.Kind == sketch.KindFunc:
			return invoker
		case t.Kind == sketch.KindString:
			return m.fullMethod(j.sig)
		case t.Kind == sketch.KindInterface && len(args) > 1:
			return args[1]
		case t.Kind == sketch.KindSlice && j.sig.Variadic:
			return args[len(args)-1]
		}
		return m.supply(j, reply{}, t)
	})
	return reply{value, lastOf(err)}
}

// fullMethod returns the name by which an interceptor knows an RPC: as the package spells it, or else as stubs are named.
func (m *machine) fullMethod(sig *sketch.Signature) *flow.Value {
	if sig == unary {
		return flow.Str("/" + flow.Hole + "/" + sig.Name)
	}
	to := m.calleeOf(sig)
	if to.fullMethod == "" {
		service := strings.TrimSuffix(sig.Recv, "Client") + "/" + sig.Name
		to.fullMethod = cmp.Or(m.prog.TextEnding("."+service), "/"+service)
	}
	return flow.Str(to.fullMethod)
}

func (m *machine) newPolicy(kind catalog.Kind, s settings, j job) *model.Policy {
	o := originOf(s.record)
	return &model.Policy{
		Kind: kind, Form: j.form, Library: s.Library(), At: j.at, Built: o.at, Listed: j.listed,
		Start: m.tick(), Identity: cmp.Or(o.id, s.record.ID),
	}
}

// under runs f under a policy, and adds the policy to the stack of each call that f makes.
func (m *machine) under(policy *model.Policy, f func()) []*model.Call {
	first, around := len(m.out.Calls), m.surroundings
	m.policed = true
	f()
	m.surroundings = around
	calls := m.out.Calls[first:]
	for _, c := range calls {
		c.Stack = append(c.Stack, model.Layer{Policy: policy})
	}
	return calls
}

// layer passes a job through one policy.
func (m *machine) layer(kind catalog.Kind, s settings, j job, next step) (r reply) {
	if needed := s.Needs[kind]; needed != "" && !s.isOn(needed) {
		if kind == catalog.Retries {
			return m.limit(s, s.given(catalog.EachLimit), j, next)
		}
		return next(j)
	}
	switch kind {
	case catalog.Retries, catalog.Hedge:
		return m.retry(kind, s, j, next)
	case catalog.TimeLimit:
		return m.limit(s, s.get(catalog.Limit), j, next)
	case catalog.Fallback:
		return m.fallBack(s, j, next)
	}
	policy, entry := m.newPolicy(kind, s, j), m.here()
	m.noteUse(policy, s)
	if kind == catalog.RateLimiter {
		m.wait(&pause{at: j.at})
	}
	calls := m.under(policy, func() { r = next(j) })
	if kind == catalog.Circuit && m.recording() && !m.dead {
		m.judgeBreaker(policy, s, j, entry, next, r, calls)
	}
	if t := m.trial; t != nil && m.hit && t.target.Under(j.at) && t.is(catalog.Rejection(kind)) {
		return reply{flow.Nil, m.rejection()}
	}
	if kind != catalog.RateLimiter && m.trial == nil && !s.Named {
		r.err = flow.Join(r.err, m.unknown(flow.Marks{Bits: flow.Unmarked}), flow.Marks{})
	}
	return r
}

// limit passes a job through a timeout, if one is set.
func (m *machine) limit(s settings, duration *flow.Value, j job, next step) (r reply) {
	isDefault := duration == nil || duration.IsZero()
	if isDefault || !s.inSight() && s.given(catalog.Limit) == nil && s.Manner == catalog.Interrupts {
		if s.DefaultTimeout == 0 {
			return next(j)
		}
		if duration = flow.Num(float64(s.DefaultTimeout / max(s.Unit, 1))); !isDefault {
			duration = m.input()
		}
	}
	if n, known := largest(duration); known && n < 0 {
		return next(j)
	}
	policy := m.newPolicy(catalog.TimeLimit, s, j)
	t := &timeout{policy: policy}
	if policy.Manner = s.Manner; duration.Kind == flow.Number {
		policy.Limit = newLimit(cmp.Or(policy.Built, j.at), duration, s.Unit)
		policy.Limit.Start, policy.Limit.Default = policy.Start, isDefault
		if s.Manner != catalog.Interrupts {
			policy.Limit.Nested, policy.Limit.Outer = true, m.shortestAround(j.ctx)
		}
		if policy.Limit.Outer != nil && !isDefault && m.recording() {
			m.out.Limits = append(m.out.Limits, policy.Limit)
		}
	}
	if s.Manner == catalog.Cancels {
		t.ctx = m.newScope(&scope{kind: timed, parent: cmp.Or(j.ctx, flow.Nil), at: j.at, limit: policy.Limit})
		if j.ctx = t.ctx; j.request != nil {
			j.request = m.newObject(m.load(j.request).WithSlot(catalog.Context, j.ctx))
		}
	}
	m.under(policy, func() {
		m.timeouts = append(slices.Clip(m.timeouts), t)
		r = next(j)
	})
	return r
}

// fallBack passes a job through a fallback, if one is set.
func (m *machine) fallBack(s settings, j job, next step) (r reply) {
	if !s.isOn(catalog.Handler) {
		return next(j)
	}
	policy := m.newPolicy(catalog.Fallback, s, j)
	m.under(policy, func() { r = next(j) })
	handles, passed, tests := m.not(m.equal(r.err, flow.Nil)), flow.Nil, m.flatten(s.given(catalog.Tests))
	if len(tests) > 0 {
		handles, passed = m.anyPasses(j, tests, r), r.err
	}
	failed, worked := m.fork(handles)
	if worked != nil {
		worked.values = []*flow.Value{reply{r.value, passed}.tuple()}
	}
	if m.resume(failed); failed != nil {
		substitute := reply{m.input(), flow.Nil}
		switch handler := s.given(catalog.Handler); handler.Entity.(type) {
		case *closure:
			substitute.err = lastOf(m.callWith(j.at, handler, func(t sketch.Type) *flow.Value {
				return m.supply(j, reply{r.value, m.special(new(fault), r.err.Cause())}, t)
			}))
		case *fault:
			substitute.err = handler
		default:
			if handler.Kind != flow.Number {
				substitute.err = m.input()
			}
		}
		policy.Hides = substitute.err.IsZero() && len(tests) == 0
		failed = m.here(substitute.tuple())
	}
	if values := m.resume(join(worked, failed)); values != nil {
		return asReply(values[0])
	}
	return r
}

// declaredPolicy runs a helper that the team's settings declare to be a policy.
func (m *machine) declaredPolicy(c *call, declared config.Function) *flow.Value {
	attempt := c.ofKind(sketch.KindFunc)
	if attempt == nil {
		return m.resolve(c, m.calleeOf(c.sig))
	}
	record := m.input()
	if c.sig.Recv != "" {
		record = c.args[0].Derive("policy")
	}
	record = record.WithSlot(catalog.Handler, flow.True)
	if d := c.ofKind(sketch.KindDuration); d != nil {
		record = record.WithSlot(catalog.Limit, d)
	}
	if declared.Attempts > 0 {
		record = record.WithSlot(catalog.Attempts, flow.Num(float64(declared.Attempts)))
	}
	s := settings{catalog.Declared(shortName(declared.Name), catalog.Kind(declared.Is)), record}
	if slices.ContainsFunc(signatureOf(attempt).Params, isContext) {
		s.Manner = catalog.Cancels
	}
	r := m.through(s, job{call: c, form: model.Callback, ctx: c.ofKind(sketch.KindContext)}, func(j job) reply { return m.attempt(j, attempt) })
	return m.results(c.sig, r.err.Cause(), r.value, r.err)
}

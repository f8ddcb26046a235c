// Package model describes what resilvet sees in a package: its outbound calls,
// the policies that each passes through, and what each retry does. Package
// trace fills it in, and the rules read it.
package model

import (
	"slices"
	"time"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
	"github.com/resilvet/resilvet/passes/sketch"
)

// A Package is the model of one package.
type Package struct {
	// Calls has an entry for each chain of calls that leads to an effect.
	Calls []*Call
	// Clients lists the HTTP clients that the package builds.
	Clients []*Client
	// Limits lists the timeouts that are set to a constant.
	Limits []*Limit
	// Dropped lists the calls whose result alone carries a deadline, and is not used.
	Dropped []*Place
	// Guards lists the breakers, bulkheads and rate limiters that are applied.
	Guards []*Policy
	// Retriers lists the calls that change how a client retries.
	Retriers []Layer
	// Repeatable lists the attempts that a library's retry may run again, for at least one caller.
	Repeatable []Attempt
	// Limited names the functions that were too large to follow to the end.
	Limited []string
}

// An Attempt is the work that a retry is given, whoever calls the code that holds them.
type Attempt struct {
	Retry, Effect Site
	// Literal is the innermost function literal on the way to the effect, or nil.
	Literal *sketch.Func
}

// AttemptOf returns the attempt of a retry that makes a call.
func AttemptOf(retry *Policy, c *Call) Attempt {
	attempt := Attempt{Retry: retry.At.Site(), Effect: c.Sent.Site()}
	for at := c.At; at != nil && at.Depth > retry.At.Depth && attempt.Literal == nil; at = at.Caller {
		if at.Func.IsLiteral() {
			attempt.Literal = at.Func
		}
	}
	return attempt
}

// A Call is an effect, as reached by one chain of calls.
type Call struct {
	// At is where the effect leaves the process. Sent is where it is handed to
	// a client, which is further out if that has a transport of its own.
	At, Sent *Place
	// First is where the same call is made once before the loop that repeats it, or nil.
	First    *Place
	Protocol catalog.Protocol
	// Effect names it in the user's words: "POST /charges".
	Effect string
	// Method and Host are those of an HTTP request, if they are known.
	Method, Host string
	// Streams says that its body is used up by being sent.
	Streams bool
	// Spent is set if an earlier call has used that body up, and this one is made because of how that ended.
	Spent  *Spent
	Safety Safety
	// Presumed says that only its method speaks for it being unsafe.
	Presumed bool
	// Chooser is the function that supplied the method or statement.
	Chooser *Frame
	// StandIn says that no effect was seen, and a name or declaration stands for one.
	StandIn bool
	// Untried says that it passes through a loop or retry that is too remote to be examined here.
	Untried bool
	// Probe says that the call is made up, to show what a client that the package does not use would do.
	Probe bool
	// Declared is the time at which the chain entered a function that is
	// declared safe or unsafe. Retries that started earlier go by the declaration.
	Declared flow.Time
	Key      *Key
	// Blank says that it is a remote method's call with nothing in its request.
	Blank bool
	// Embedded says that its database runs in this process, so that no reply can be lost.
	Embedded bool
	// Loopback says that its server's address is a constant one of this machine.
	Loopback bool
	// Lingers says that the call waits by design, as a stream or a long poll does.
	Lingers bool
	// Forked is the time at which the goroutine that makes it was started, or 0.
	Forked flow.Time
	// Transaction is the time at which the call's transaction began, or 0.
	Transaction flow.Time

	// Stack lists the policies that the call passes through, outermost first.
	Stack    []Layer
	Deadline Deadline
	// Bound says whether a client or a policy ends the call, whatever its context.
	Bound Bound
	// Limits lists the known timeouts of its contexts, policies and clients.
	Limits []*Limit
	// Client is the client that decides Bound.
	Client *Client
	// Built is where the client is built, on the way that leads to this call.
	Built *Place
	// Lost is set if a deadline exists that the call does not get.
	Lost *Loss
	// Batch is the innermost loop that makes the call for one item after another.
	Batch *Policy
	// Payload says where the call's target and content come from.
	Payload flow.Marks
	// Destination identifies the queue, topic, base URL or interface value that it goes to, if that is known.
	Destination uint64
	// Rerouted says that only the server or destination differs from round to round.
	Rerouted bool
	// Content is equal in calls that send the same values, and Address in requests for the same URL.
	Content, Address uint64
}

// Seen reports whether the call is an effect, and not merely something that may fail.
func (c *Call) Seen() bool { return c.Protocol != catalog.Unseen || c.StandIn }

// IsUnder reports whether the call passes through a policy.
func (c *Call) IsUnder(policy *Policy) bool {
	return slices.ContainsFunc(c.Stack, func(l Layer) bool { return l.Policy == policy })
}

// IsInClient reports whether a policy lies in the transports of the client that the call is handed to.
func (c *Call) IsInClient(policy *Policy) bool { return policy.At.Depth > c.Sent.Depth }

// Retries returns the layers that send the call again.
func (c *Call) Retries() []Layer {
	var retries []Layer
	for _, l := range c.Stack {
		if l.Repeat != nil {
			retries = append(retries, l)
		}
	}
	return retries
}

// Safety says whether an effect may be repeated.
type Safety uint8

// The degrees of safety.
const (
	Unresolved Safety = iota
	Read
	Safe
	Unsafe
)

// A Key is an idempotency key that a call carries.
type Key struct {
	Name     string
	Strength catalog.KeyStrength
	// Marks says where its value comes from.
	flow.Marks
	// Identity is equal in keys that have the same value.
	Identity uint64
	// Since is the time from which it has had that value, or 0 if that is not known.
	Since flow.Time
	// Kept is the start of a loop that sends it again in a later round, or 0.
	Kept flow.Time
	// From is the function that supplied its text.
	From *Frame
	// Made is the call that last made it anew, if that is in sight.
	Made *Place
	// SDK names the library that made it, if the user did not.
	SDK string
	// Constant is its value, if that is known.
	Constant string
	// Other is an earlier, different call that carried the same key.
	Other *Call
}

// Bound says whether something ends a wait.
type Bound uint8

// The states of a bound.
const (
	MaybeBounded Bound = iota
	Bounded
	Unbounded
)

// A Deadline describes the context of a call.
type Deadline struct {
	// Bound is Unbounded if some traced path gives the call no deadline.
	Bound Bound
	// Origin names the context that has no deadline, and is empty if the call takes none.
	Origin string
	// Cancellable says that something can end that context.
	Cancellable bool
	// From is where that context starts, and Set where a deadline was set.
	From, Set *Place
	// Since is the time at which the deadline was set.
	Since flow.Time
}

// A Client is something that sends effects.
type Client struct {
	// Name is what a message calls it: "http.DefaultClient".
	Name string
	// Built is nil for a library's shared client.
	Built *Place
	// HTTP says that it is an HTTP client, and Bare that it has no timeout.
	HTTP, Bare bool
	// Zero says that it is a field or variable of the package that nothing sets.
	Zero bool
	// Handed says that it is given to a library, or to code that is out of sight.
	Handed bool
	// Unread says that it is put in a field or variable that nothing reads, or only lends its transport.
	Unread bool
}

// A Limit is a timeout whose duration is known.
type Limit struct {
	At       *Place
	Duration float64 // in nanoseconds, and free to overflow
	// Written is the number as given, in units of Unit.
	Written float64
	Unit    time.Duration
	// FineUnit says that the user wrote a unit below a millisecond.
	FineUnit bool
	// Squared says that the user multiplied one duration by another.
	Squared bool
	// Nested says that it is that of a context or a policy, not of a client.
	Nested bool
	// Default says that it is a library's own.
	Default bool
	// From is the function that supplied the duration.
	From *Frame
	// Start is the time at which it starts to run, and Outer the shortest limit around it.
	Start flow.Time
	Outer *Limit
}

// A Loss is a way in which work fails to get a deadline.
type Loss struct {
	Kind LossKind
	// At is the Background call, the policy, or the select.
	At *Place
	// Of names what has the deadline, and With the root context that stands in for it.
	Of, With string
	// Set is where the deadline was set, if that is in sight.
	Set *Place
}

// A LossKind is a kind of loss.
type LossKind uint8

// The kinds of loss.
const (
	Replaced  LossKind = iota // a new root context stands in for one in scope
	Ignored                   // a policy's context is not used
	Abandoned                 // a select stops waiting for a goroutine
)

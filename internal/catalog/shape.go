package catalog

import (
	"maps"
	"slices"
	"time"
)

// A Library describes the packages of one library that share their entries.
type Library struct {
	// Name is what messages and the documentation call the library.
	Name string
	// Packages lists import paths, separated by spaces. A * matches within one element.
	Packages string
	// Module is the prefix of all the library's packages, if that is wider
	// than Packages. None of them is ever summarised.
	Module string
	// Serves is the package whose clients take or return this one's types.
	Serves string

	Types []Type
	// Funcs is searched in order. The first match counts.
	Funcs []Func
	// Vars gives the type and settings of package variables.
	Vars map[string]Func
	// Errors gives the outcomes that error variables and error types stand for.
	Errors map[string]Outcomes
}

// A Type describes a library's client, policy or settings. Its values are
// records of [Setting]s, whichever fields, setters and options fill them.
type Type struct {
	// Names lists the types, separated by spaces. One that starts with a small
	// letter may exist only in the model.
	Names string
	// Fields maps the Go fields that matter to the settings that they hold. "*" stands for all others.
	Fields map[string]Setting
	// Layers lists the policies that a value applies, outermost first. Those in
	// its Policies setting come inside them, and its Inner inside those.
	Layers []Kind
	// Needs gives the layers that apply only if a setting is on.
	Needs map[Kind]Setting
	Retry Retry

	// Manner says how its timeout works.
	Manner Manner
	// DefaultTimeout holds where the timeout is zero.
	DefaultTimeout time.Duration
	// Unit is the unit of a timeout that is not a time.Duration.
	Unit time.Duration

	// Bare marks an HTTP client, which ought to have a timeout of its own.
	Bare bool
	// AlwaysReplies marks an HTTP client that returns a response even with an error.
	AlwaysReplies bool
	// Unresolved marks a client whose bounds are set out of sight.
	Unresolved bool
	// Transaction marks a client whose effects are undone unless it commits.
	Transaction bool
	// Queued marks a client that only collects commands.
	Queued bool
	// Upserts marks a clause that makes an insert update the row that is there.
	Upserts bool
	// Mark is the mark that an error of the type puts on the error in it.
	Mark Op
	// Joins names the list that a value of the type is added to, whichever the entry names.
	Joins Setting
	// Named says that state is kept under the Name setting, not in the value.
	Named bool
	// Routing says how a router passes a request through its middleware.
	Routing Routing
	// Breaker describes the type's circuit breaker.
	Breaker Breaker

	library *Library
}

// Library returns the name of the type's library.
func (t *Type) Library() string { return t.library.Name }

// Acts reports whether building a value of the type can matter to a rule. A nil type cannot.
func (t *Type) Acts() bool { return t != nil && (len(t.Layers) > 0 || t.Routing != NoRouting) }

// Has reports whether any field, setter or option of the type's library gives a setting.
func (t *Type) Has(s Setting) bool {
	return slices.Contains(slices.Collect(maps.Values(t.Fields)), s) || slices.ContainsFunc(t.library.Funcs, func(f Func) bool {
		return f.Set[s].Kind != NoSource || f.Add[s].Kind != NoSource
	})
}

// A Kind is a kind of policy.
type Kind string

// The policies, in the order in which they should nest.
const (
	Fallback    Kind = "fallback"
	TimeLimit   Kind = "timeout"
	Retries     Kind = "retry"
	Hedge       Kind = "hedge"
	Circuit     Kind = "breaker"
	RateLimiter Kind = "limiter"
	Bulkhead    Kind = "bulkhead"
)

// A Manner is the way in which a timeout takes effect.
type Manner uint8

// The manners.
const (
	Interrupts Manner = iota // the client itself gives up
	Cancels                  // the attempt is given a context that ends, and is waited for
	Abandons                 // the caller returns, and the attempt runs on
)

// Retry describes how a library retries.
type Retry struct {
	// Default, Zero and Negative are the attempts made where the count is
	// unset, zero or negative. A Default of Unset means no retry. A Zero or
	// Negative of Unset means one attempt.
	Default, Zero, Negative int
	// Max is the most attempts that the library allows.
	Max int
	// DefaultWait and Jitters hold where no wait is set.
	DefaultWait time.Duration
	Jitters     bool
	// SteadyMode is the value of the JitterMode setting that means no jitter.
	SteadyMode float64
	// Repeats is what it repeats where the user gives no test.
	Repeats Outcomes
	Signal  Signal
	// TestsAdd says that the user's tests add to Repeats and do not replace it.
	TestsAdd bool
	// TestsUnmark says that the last of them replaces the others and, unless it is endless, the test for the permanent mark.
	TestsUnmark bool
	// Delegates says that Schedule is a retryer, or a function that returns one, whose settings replace the others.
	Delegates bool
	// FailsWhenSpent says that a status that is repeated to the end becomes an error.
	FailsWhenSpent bool
	// Implicit says that the retry is an SDK's own, not chosen unless its count is raised.
	Implicit bool
	// Methods limits an HTTP retry to these methods, unless AnyMethod is set.
	Methods string
	// Replays says that the library rewinds or buffers a request's body.
	Replays bool
	// CountsDown says that each wait that is asked for takes one from Attempts.
	CountsDown bool
	// UsesContext says that the waits end with the call's own context.
	UsesContext bool
}

// The counts that are not numbers.
const (
	Unset   = 0
	Endless = -1
)

// A Signal is the way in which an attempt asks to be run again.
type Signal uint8

// The signals.
const (
	AnyError    Signal = iota // an error that is not marked permanent
	MarkedError               // an error that is marked retryable
	NotDone                   // false and no error
	KnownError                // an error that is known or marked to be transient, and that no such retry has given up on
)

// Breaker describes a library's circuit breaker.
type Breaker struct {
	// OneProbeReopens says that one failed probe reopens it, however many there are.
	OneProbeReopens bool
	// NeedsThreshold says that it never opens with a threshold below one.
	NeedsThreshold bool
	// CountsSlow says that it can count a slow call as a failure.
	CountsSlow bool
	// Counts5xx says that it sees a response's status, and not only an error.
	Counts5xx bool
}

// Routing is the way in which a router calls middleware.
type Routing uint8

// The ways of routing.
const (
	NoRouting Routing = iota
	Wrapping          // each middleware wraps the next handler
	Chaining          // middleware and handlers run in turn on one context
	Commands          // a tree of commands, each run with the root's context
)

// A Func describes what functions or methods do. The parts apply in the order
// of the fields, to one subject: a New value, the value From an argument, the
// receiver, or else a bare option.
type Func struct {
	// On lists receiver types and Names lists names, separated by spaces, with
	// * as a wildcard. On is empty for functions.
	On, Names string
	// Last, if set, is the type that the last parameter must have.
	Last string

	// Final says that the entry holds although the function's body is in sight.
	Final bool
	// New is a type of the library, or another's by its full name.
	New  string
	From Source
	// Copy leaves the subject as it was and goes on with a copy.
	Copy bool
	// Builds says that the copy has a state of its own.
	Builds bool
	// Retries says that the call makes the retry of an SDK, which the map then lists.
	Retries bool
	// Defaults holds settings that count as not given by the user.
	Defaults Settings
	// Merge lays the settings of options and policy values over the subject.
	Merge []Source
	Set   Settings
	// Add appends to settings that are lists.
	Add Settings

	// Run is the callback that is run through the subject's policies.
	Run  Source
	Send *Send
	Op   Op
	// Arg is the operand of Op, where it needs one.
	Arg Source
	// Option names the one of a URL's options that Op reads.
	Option string
	// Test is the set of outcomes for which a predicate is true. Shallow says that it unwraps no error of the program's.
	Test    Outcomes
	Shallow bool
	// Returns is the result, where it is not the subject.
	Returns Source

	library *Library
}

// Library returns the name of the function's library.
func (f *Func) Library() string { return f.library.Name }

// Policy returns the type that the function's subject is taken for when it is out of sight.
func (f *Func) Policy() *Type {
	if len(f.library.Types) == 0 {
		return nil
	}
	return &f.library.Types[0]
}

// Changes reports whether the function changes its subject in place.
func (f *Func) Changes() bool {
	return f.New == "" && !f.Copy && f.Send == nil && (f.On != "" || f.From.Kind == FromVar) &&
		(len(f.Set)+len(f.Add) > 0 || f.Op == Route || f.Op == MapSet)
}

// BindsContext reports whether a call does no more than return a copy of its subject that has a context.
func (f *Func) BindsContext() bool {
	return f.Copy && f.Set[Context].Kind != NoSource && f.Run.Kind == NoSource
}

// Acts reports whether a call can matter to a rule even if its result is not used.
func (f *Func) Acts() bool {
	switch f.Op {
	case Sleep, Pause, SelectAny, Decorate, Decorator, SleepDelay, Take, Release, Route, Serve, Dispatch, WithTimeout, WithDeadline, Register:
		return true
	}
	return f.Send != nil || f.Run.Kind != NoSource || f.Changes() && f.Op != MapSet || f.New != "" && f.New != "URL"
}

// Settings says where the values of settings come from.
type Settings map[Setting]Source

// A Send describes an effect. The request of an HTTP effect is the subject;
// the payload of any other is its arguments.
type Send struct {
	Protocol Protocol
	// Client defaults to the receiver.
	Client Source
	Judge  Judge
	// Statement is what Judge reads.
	Statement Source
	// Token says how the SDK fills in a missing key in Statement, and TokenFields where it may.
	Token       Token
	TokenFields string
	// Lingers marks a stream, a watch or a long poll, which waits by design.
	Lingers bool
	// Commits marks the end of a transaction. With Body, the call runs one.
	Commits bool
	Body    Source
	// Stream is a reader that the call uses up. ByOffset spares one that can be read at an offset.
	Stream   Source
	ByOffset bool
	// AnyQueue says that options choose its queue, and that each queue keeps its own keys.
	AnyQueue bool
	// Flushes says that it sends what has been written to its receiver.
	Flushes bool
	// Decodes says that the reply is stored through the pointer arguments.
	Decodes bool
	// Into is the argument that the reply is stored in, if it is not returned.
	Into Source
}

// A Judge says how to tell whether an effect is safe to repeat.
type Judge uint8

// The judges.
const (
	Unjudged Judge = iota
	Reads
	Safe
	Clears // it is safe, and empties the key or table that it is given
	Unsafe
	ByHTTP
	ByMethodName
	BySQL
	ByRowID        // an insert, which is safe if its id was fixed beforehand
	ByDocumentID   // the same, for MongoDB
	ByColumns      // an update, which is unsafe if a column is computed from itself
	ByOperators    // a MongoDB update
	ByDynamoUpdate // a DynamoDB update expression
	ByCommand      // a Redis command that is given by name
	ByScript       // a Lua script for Redis
	ByEntryID      // a Redis stream entry
	ByObjectName   // a Kubernetes object, whose name may be generated
)

// A Token is the way in which an SDK makes a key when it is given none.
type Token uint8

// The ways of making a key.
const (
	NoToken        Token = iota
	DiscardedToken       // anew for each call
	StoredToken          // once, into the caller's input
)

// Declared returns the type of a helper that a team declares to be a policy.
func Declared(name string, kind Kind) *Type {
	return &Type{Layers: []Kind{kind}, Manner: Abandons, Retry: Retry{Repeats: Failures, UsesContext: true}, library: &Library{Name: name}}
}

// Generator describes a function of the user's that makes a value anew.
var Generator = &Func{Op: Generate, Final: true, library: new(Library)}

// AttemptLimit returns the type of the timeout that a retry gives each attempt.
func AttemptLimit(retry *Type) *Type { return &Type{Manner: Cancels, library: retry.library} }

package catalog

import (
	"maps"
	"slices"
	"strings"
	"time"
)

// A Setting names a slot of a library's value. Its prefix keeps it apart from Go fields.
type Setting = string

// The settings of policies.
const (
	Attempts  Setting = "·attempts" // counts the first try
	Repeats   Setting = "·repeats"  // does not count it
	Off       Setting = "·off"
	AnyMethod Setting = "·anymethod"
	Wait      Setting = "·wait"     // the first wait
	WaitCap   Setting = "·waitcap"  // the longest
	Schedule  Setting = "·schedule" // functions that give the wait
	Jitter    Setting = "·jitter"
	Growth    Setting = "·growth" // above 1 if the wait grows
	TimeCap   Setting = "·timecap"
	Tests     Setting = "·tests"    // functions, errors or sets of outcomes that ask for a repeat
	Codes     Setting = "·codes"    // the gRPC codes that are repeated
	Unwanted  Setting = "·unwanted" // a result that asks for a repeat
	Aborts    Setting = "·aborts"
	Only      Setting = "·only"     // the outcomes that are repeated, in place of the default
	Uncapped  Setting = "·uncapped" // a count of zero attempts means no cap
	Hooks     Setting = "·hooks"    // functions that run before each attempt
	Between   Setting = "·between"  // functions that run after each failed one
	Checks    Setting = "·checks"   // functions that may turn a reply into an error
	Count     Setting = "·count"    // the waits that a schedule has given
	Policies  Setting = "·policies"
	Outermost Setting = "·outermost" // a policy outside all of Policies
	Limit     Setting = "·timeout"
	EachLimit Setting = "·attempttimeout"
	Handler   Setting = "·handler" // a fallback, a server's handler or a command's body
	Rate      Setting = "·rate"    // of a limiter, in calls a second
	Slots     Setting = "·slots"   // of a bulkhead
	Name      Setting = "·name"

	// JitterMode chooses among kinds of jitter: see [Retry.SteadyMode].
	JitterMode Setting = "·jittermode"

	Threshold Setting = "·threshold" // the failures that open a breaker
	Window    Setting = "·window"    // out of so many calls
	Percent   Setting = "·percent"   // or this share of them
	Trips     Setting = "·trips"     // or a function that says so
	Probes    Setting = "·probes"
	Interval  Setting = "·interval"
	Classify  Setting = "·classify" // a function that says what counts as a failure
)

// The settings of clients, requests and routers.
const (
	Self          Setting = "·self" // an embedded value that is taken for the one around it
	Dialer        Setting = "·dialer"
	Inner         Setting = "·inner"
	HeaderLimit   Setting = "·headertimeout"
	DataSource    Setting = "·source" // a data source name or URI
	Driver        Setting = "·driver"
	ServiceConfig Setting = "·serviceconfig"
	Deduplicates  Setting = "·deduplicates"
	Context       Setting = "·context"
	Method        Setting = "·method"
	URL           Setting = "·url"
	Header        Setting = "·header"
	Body          Setting = "·body"
	GetBody       Setting = "·getbody"
	Buffered      Setting = "·buffered" // the body is read once and kept
	Files         Setting = "·files"    // a request has readers of files, or a client rewinds them
	Params        Setting = "·params"   // query and form values, clauses
	Result        Setting = "·result"   // where the reply is decoded to
	Status        Setting = "·status"
	Request       Setting = "·request"
	Routes        Setting = "·routes"
	Middleware    Setting = "·middleware"
	Key           Setting = "·idempotencykey"
	Idempotent    Setting = "·idempotent" // the server declares the call safe to repeat
	SendsKey      Setting = "·sendskey"   // the key in a request's context is sent with it
	Spent         Setting = "·spent"      // a retry has given up on the response
)

// IsSetting reports whether a slot is a setting, and not a Go field.
func IsSetting(slot string) bool { return strings.HasPrefix(slot, "·") }

// IsList reports whether a setting gathers what it is given, rather than replacing it.
func IsList(s Setting) bool {
	switch s {
	case Tests, Aborts, Hooks, Between, Checks, Policies, Routes, Middleware, Params, Result:
		return true
	}
	return false
}

// A Source says where a value comes from.
type Source struct {
	Kind  SourceKind
	Index int
	Name  string
	Num   float64
	// Path selects fields or settings of the value.
	Path []string
}

// A SourceKind is a kind of source.
type SourceKind uint8

// The kinds of source.
const (
	NoSource     SourceKind = iota
	FromArg                 // argument Index, counted without the receiver, or from the end if negative
	FromArgs                // all arguments, as a list
	FromReceiver            // the receiver
	FromSubject             // the subject
	FromString              // the first argument that is a string
	FromCallback            // the first argument that is a function
	FromNumber              // Num
	FromText                // Name
	FromVerb                // the HTTP method that the function's name starts with
	FromVar                 // the package variable Name
	FromNew                 // a new value of type Name
	FromContext             // the HTTP client that the call's context carries, or else the default one
	FromNowhere             // something unknown
)

func arg(i int, path ...string) Source { return Source{Kind: FromArg, Index: i, Path: path} }
func recv(path ...string) Source       { return Source{Kind: FromReceiver, Path: path} }
func num(n float64) Source             { return Source{Kind: FromNumber, Num: n} }
func dur(d time.Duration) Source       { return num(float64(d)) }
func text(s string) Source             { return Source{Kind: FromText, Name: s} }
func variable(name string) Source      { return Source{Kind: FromVar, Name: name} }
func fresh(typ string) Source          { return Source{Kind: FromNew, Name: typ} }
func outcomes(set Outcomes) Source     { return num(float64(set)) }
func merge(sources ...Source) []Source { return sources }

var (
	last        = arg(-1)
	args        = Source{Kind: FromArgs}
	subject     = Source{Kind: FromSubject}
	firstString = Source{Kind: FromString}
	callback    = Source{Kind: FromCallback}
	carried     = Source{Kind: FromContext, Name: defaultClient}
	verb        = Source{Kind: FromVerb}
	unknown     = Source{Kind: FromNowhere}
	yes, no     = num(1), num(0)
)

// An Op is a behaviour that the model has built in.
type Op uint8

// The behaviours. Each works on Arg, which defaults to the receiver or first argument.
const (
	NoOp      Op = iota
	Inert        // has no result worth following, and changes nothing
	OfProcess    // returns the same for as long as the process lives
	Unlisted     // is treated as if the catalog did not list it
	Hand         // gives an HTTP client to an SDK whose use of it is not looked into

	Background
	WithTimeout
	WithDeadline
	WithCancel
	WithoutCancel
	WithValues       // a context that carries the other arguments
	WithKey          // a context that carries an idempotency key
	WithRetryOptions // a context whose own options replace those of an SDK's retry
	ContextKey
	ContextDone
	ContextErr
	ContextDeadline
	ContextValue
	RequestContext
	CopyHeader
	ClientOfContext // gives the subject the settings of an HTTP client that a context carries

	NewError  // an error that wraps any errors among the arguments
	NewStatus // an error that has the operand as its gRPC code
	Postpone  // an error that makes its retry wait
	Errorf
	WrapError    // the same, but nil if they are all nil
	CollectError // adds an error to those in the variable that the operand points to
	MarkPermanent
	MarkRetryable
	MarkSpent // a retry has given up on it
	Recoverable
	IsKnownTransient // as [KnownError] says
	CheckStatus      // an error for a response whose status is 400 or more
	ErrorsIs
	ErrorsAs
	Itself // the operand, and true if there is a second result
	StatusCode
	IsErrorStatus
	IsSuccessStatus

	Sleep
	Pause     // a sleep that the call's context ends, and that returns its error
	SelectAny // a wait for something that is out of sight
	After
	NewTimer
	ResetTimer
	AfterFunc
	Now
	AddTime
	CutTime
	Generate
	GenerateKey // the same, for a value that is meant to be an idempotency key
	AttemptNumber
	Sprintf
	Concatenate
	Contains
	EqualFold
	ChangeCase
	TrimAffix
	ParseRepeats // takes the subject's count from an option of a URL
	PointerTo
	ListContains
	Append
	Enumerate
	Reorder
	Pipe // passes the receiver through each of the functions
	FirstSet
	Once
	DoOnce

	MapSet
	MapSetAll
	MapGet
	NewStream
	Drain
	Rewind

	NextDelay // or -1 once the schedule is spent
	PeekDelay // never -1
	SleepDelay
	Ongoing
	ResetDelay
	DelayTicker
	Take
	Release
	State    // of a breaker, which is zero while it is closed
	Register // keeps the subject under its Name

	Decorate  // a function that calls the operand through the subject's policies
	Decorator // a function that does the same to its argument
	Chain     // the decorator that applies its arguments, outermost first

	Route
	Subrouter
	Serve
	Dispatch
	DeadlineHandler
	DeadlineMiddleware
	PlainMiddleware
)

// with returns settings with one more.
func with(settings Settings, name Setting, source Source) Settings {
	more := maps.Clone(settings)
	more[name] = source
	return more
}

// clone lets two libraries have the same entries.
var clone = slices.Clone[[]Func]

// IsTimeout reports whether a setting, or a library's field, is a timeout.
func IsTimeout(slot string) bool {
	return slot == Limit || slot == HeaderLimit || slot == EachLimit || slot == TimeCap || strings.HasSuffix(slot, "Timeout")
}

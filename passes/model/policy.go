package model

import (
	"time"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/flow"
)

// A Policy is a timeout, retry, breaker, bulkhead, rate limiter or fallback, as
// applied by one chain of calls.
type Policy struct {
	Kind catalog.Kind
	Form Form
	// Library is empty for a policy that is written by hand.
	Library string
	// At is where the policy is applied, and Built where its value was made.
	At, Built *Place
	// Listed is where the value that holds it among other policies was made.
	Listed *Place
	// Start is the time at which it was entered.
	Start flow.Time

	// Chosen says that a retry is the user's, not an SDK's default.
	Chosen bool
	// Configured says that its count is a setting that is out of sight, and may switch it off.
	Configured bool
	// Counted is a place in the function that supplied its count, or nil.
	Counted *Place
	// Dead says why a retry can never make a second attempt.
	Dead Death
	// Supervised says that a loop lies in another that runs for as long as its service does.
	Supervised bool
	// HasContext says that a context is in scope where a retry is applied.
	HasContext bool

	// Limit is a timeout's duration, if that is known.
	Limit  *Limit
	Manner catalog.Manner
	// Budget is the time after which a retry starts no further attempt, if the user has set that.
	Budget *Limit
	// Hides says that a fallback can turn a failure into a success.
	Hides bool
	// Swallows says that the function inside a breaker does so by hand, for every failure.
	Swallows bool

	// Identity is equal in policies that share their state.
	Identity uint64
	// Permit identifies the value that a gate's permit is given back to.
	Permit uint64
	// Spent says that some path has used up what a limiter allowed.
	Spent bool
	// Rejects says that a gate turns a call away, and does not make it wait.
	Rejects bool
	// PerCall says that a breaker, bulkhead or limiter is built for one use and then dropped.
	PerCall bool
	// FanOut says that it paces one function's own work: it is local to that, or held by the goroutines that it starts.
	FanOut bool
	// Flaw says what keeps a breaker from doing its job.
	Flaw Flaw
}

// A Form is the way in which a policy is written.
type Form uint8

// The forms.
const (
	Loop Form = iota
	Recursion
	Callback // a function is handed to a library or to a declared helper
	Wrapper  // a client, transport or interceptor applies it
	Race     // a second goroutine is started beside a slow one
	Gate     // the code takes a permit and goes on
)

// A Death is a reason why a retry never repeats.
type Death uint8

// The reasons.
const (
	Alive Death = iota
	Swallowed
	Aborted
	NeverMarked
	CountUnset
)

// A Flaw is a fault in a breaker.
type Flaw uint8

// The flaws.
const (
	Sound Flaw = iota
	NeverTrips
	SeesNoFailure
	SeesNo5xx
	SeesNoSlowCall
	ForgetsSlowCall
	OneProbeReopens
	NoFallback
)

// A Layer is a policy in the stack of one call.
type Layer struct {
	*Policy
	// Repeat is set if the policy sends the call again.
	Repeat *Repeat
}

// A Repeat says what a retry does with one call.
type Repeat struct {
	// After holds the call's own failures that lead to another attempt. Unsure
	// holds those of them for which code out of sight has the last word.
	After, Unsure catalog.Outcomes
	// Conditional holds those for which the reply's body has the last word.
	Conditional catalog.Outcomes
	// Later is a later step whose failure repeats the call although it succeeded.
	Later *Call
	// Attempts counts the first try. It may be catalog.Unset or catalog.Endless.
	Attempts int
	// Of the failures in After, these are repeated with no wait, after something
	// that the attempt reads was changed, and for ever.
	Unwaited, Renewed, Endless catalog.Outcomes
	// Patient says that it has no cap, and ends only when it is told to stop.
	Patient bool
	// CapMissed says that some failures are counted and the endless ones are not.
	CapMissed bool
	// Limited says that a rate limiter is passed between attempts.
	Limited bool
	// ForeignMark names a package whose mark for permanent failures the attempt uses, and the retry does not know.
	ForeignMark string
	// ReadsStatus says that the project's own code looks at the status of the reply.
	ReadsStatus bool
	// Heeds says that it asks whether its context has ended, or makes another, before it repeats a timeout.
	Heeds bool
	// Guarded says that a repeat adds nothing to what an earlier attempt has done:
	// it looks for that first, clears it away, or takes "already exists" for success.
	Guarded bool

	// Key is the key that all attempts share, and FreshKey one that differs between them.
	Key, FreshKey *Key
	// Spent names the reader or request whose content an earlier attempt used up.
	Spent *Spent
	// Wait is the pause between attempts, or nil.
	Wait *Wait
}

// Sure returns the failures that are proven to be repeated.
func (r *Repeat) Sure() catalog.Outcomes { return r.After &^ r.Unsure &^ r.Conditional }

// Spent describes a body that is read again.
type Spent struct {
	// At is where it is read or sent.
	At *Place
	// Made is where the reader was made, if that is in sight.
	Made *Place
	// Request says that the request itself is sent again, not just its reader.
	Request bool
	// Any says that an exported function does so with whatever request it is given.
	Any bool
	// By is the call that used it up, where no retry lies around the two.
	By *Call
}

// A Wait is a pause between attempts.
type Wait struct {
	// At is the wait, as reached from the retry in Within.
	At     *Place
	Within *Frame
	// First is the first wait, or 0 if that is not known.
	First time.Duration
	// Fixed says that the wait is known to have no random part, and is not the server's.
	Fixed bool
	// Deaf says that no context or channel can interrupt it.
	Deaf bool
	// AfterLast says that it also follows the last attempt.
	AfterLast bool
	// Restarted says that it is meant to grow, but starts again in every round.
	Restarted bool
	// Holds lists the bulkheads whose slots are held during it.
	Holds []*Policy
}

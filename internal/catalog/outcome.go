package catalog

import (
	"iter"
	"math/bits"
	"strings"
)

// An Outcome is one way in which an effect can end. The model runs a retry once
// for each, to see which of them lead to another attempt.
type Outcome uint8

// The outcomes, with the most telling failures first.
const (
	Success Outcome = iota
	Timeout
	Reset
	Status500
	Status502
	Status503
	Status504
	Refused
	Status429
	Status400
	Status401
	Status403
	Status404
	Status422
	Conflict
	Duplicate // a unique key says that the thing is there already
	Declined  // a successful reply whose body says that it failed
	Rejected  // by the caller's own breaker
	Crowded   // out of the caller's own bulkhead
	Canceled
	Other // a failure that only the caller's own code names
	NumOutcomes
)

// Traits says how an outcome shows itself to the code that meets it.
type Traits struct {
	// Name completes "after …" in a message.
	Name string
	// Status is the HTTP status, or 0 if there is no response.
	Status int
	// Code and CodeName are the gRPC code.
	Code     int
	CodeName string
	// Message holds the phrases that an error's text may contain.
	Message string
	// Op is that of a net.OpError.
	Op string
	// State and Number are the PostgreSQL and MySQL error codes.
	State  string
	Number int
}

var traits = [NumOutcomes]Traits{
	Success:   {Name: "a success", Status: 200, CodeName: "OK"},
	Timeout:   {Name: "a timeout", Code: 4, CodeName: "DeadlineExceeded", Op: "read", Message: "i/o timeout; context deadline exceeded (Client.Timeout exceeded); timed out"},
	Reset:     {Name: "a lost connection", Code: 14, CodeName: "Unavailable", Op: "read", Message: "connection reset by peer; unexpected EOF; broken pipe; unavailable"},
	Status500: {Name: "a 500", Status: 500, Code: 13, CodeName: "Internal", Message: "500 Internal Server Error"},
	Status502: {Name: "a 502", Status: 502, Code: 14, CodeName: "Unavailable", Message: "502 Bad Gateway"},
	Status503: {Name: "a 503", Status: 503, Code: 14, CodeName: "Unavailable", Message: "503 Service Unavailable"},
	Status504: {Name: "a 504", Status: 504, Code: 4, CodeName: "DeadlineExceeded", Message: "504 Gateway Timeout"},
	Refused:   {Name: "a refused connection", Code: 14, CodeName: "Unavailable", Op: "dial", Message: "dial tcp: connection refused; no such host"},
	Status429: {Name: "a 429", Status: 429, Code: 8, CodeName: "ResourceExhausted", Message: "429 Too Many Requests; rate limit; Throttling"},
	Status400: {Name: "a 400", Status: 400, Code: 3, CodeName: "InvalidArgument", Message: "400 Bad Request"},
	Status401: {Name: "a 401", Status: 401, Code: 16, CodeName: "Unauthenticated", Message: "401 Unauthorized"},
	Status403: {Name: "a 403", Status: 403, Code: 7, CodeName: "PermissionDenied", Message: "403 Forbidden"},
	Status404: {Name: "a 404", Status: 404, Code: 5, CodeName: "NotFound", Message: "404 Not Found"},
	Status422: {Name: "a 422", Status: 422, Code: 9, CodeName: "FailedPrecondition", Message: "422 Unprocessable Entity"},
	Conflict:  {Name: "a conflict", Status: 409, Code: 10, CodeName: "Aborted", State: "40001", Number: 1213, Message: "409 Conflict; Deadlock found; deadlock detected; could not serialize access (SQLSTATE 40001); database is locked"},
	Duplicate: {Name: "a duplicate", Code: 6, CodeName: "AlreadyExists", State: "23505", Number: 1062, Message: "duplicate key value violates unique constraint (SQLSTATE 23505); Duplicate entry; UNIQUE constraint failed; already exists"},
	Declined:  {Name: "a failure in the reply's body", Status: 200, CodeName: "OK"},
	Rejected:  {Name: "a rejection", Code: 2, CodeName: "Unknown", Message: "circuit breaker is open"},
	Crowded:   {Name: "a rejection", Code: 2, CodeName: "Unknown", Message: "bulkhead full"},
	Canceled:  {Name: "a cancellation", Code: 1, CodeName: "Canceled", Message: "context canceled"},
	Other:     {Name: "a failure", Code: 2, CodeName: "Unknown"},
}

// Traits returns how the outcome shows itself.
func (o Outcome) Traits() *Traits { return &traits[o] }

// Text returns the phrases that an error's text may contain, with those of gRPC.
func (t *Traits) Text() string {
	if t.Message == "" {
		return ""
	}
	return t.Message + "; rpc error: code = " + t.CodeName + " desc"
}

// Outcomes is a set of outcomes.
type Outcomes uint32

// The sets that rules and tables speak of.
const (
	AllOutcomes  Outcomes = 1<<NumOutcomes - 1
	Replies      Outcomes = 1<<Success | 1<<Declined
	Failures              = AllOutcomes &^ Replies
	Network      Outcomes = 1<<Timeout | 1<<Reset | 1<<Refused
	ServerErrors Outcomes = 1<<Status500 | 1<<Status502 | 1<<Status503 | 1<<Status504
	// Permanent failures cannot heal.
	Permanent Outcomes = 1<<Status400 | 1<<Status401 | 1<<Status403 | 1<<Status404 | 1<<Status422
	Statuses           = ServerErrors | Permanent | 1<<Status429 | 1<<Conflict
	// Transient failures may heal.
	Transient = Network | ServerErrors | 1<<Status429
	// Rejections come from the caller's own policies.
	Rejections Outcomes = 1<<Rejected | 1<<Crowded
	// Unknown failures leave open whether the effect happened.
	Unknown = 1<<Timeout | 1<<Reset | ServerErrors
)

// Of returns the set of the given outcomes.
func Of(outcomes ...Outcome) Outcomes {
	var set Outcomes
	for _, o := range outcomes {
		set |= 1 << o
	}
	return set
}

// Where returns the set of the outcomes whose traits pass a test.
func Where(test func(*Traits) bool) Outcomes {
	var set Outcomes
	for o := range NumOutcomes {
		if test(o.Traits()) {
			set |= 1 << o
		}
	}
	return set
}

// WithCode returns the outcomes that have the gRPC code of that name, as Go or
// as a service config spells it.
func WithCode(name string) Outcomes {
	return Where(func(t *Traits) bool { return strings.EqualFold(t.CodeName, strings.ReplaceAll(name, "_", "")) })
}

// Rejection returns the outcome with which a kind of policy turns a call away, or the empty set.
func Rejection(kind Kind) Outcomes {
	switch kind {
	case Circuit:
		return Of(Rejected)
	case Bulkhead:
		return Of(Crowded)
	}
	return 0
}

// NamesCode reports whether an error's type or variable is named for a gRPC code, as NotFoundError and ErrNotFound are.
func NamesCode(name string) bool {
	return WithCode(strings.TrimSuffix(strings.TrimPrefix(name, "Err"), "Error")) != 0
}

// Has reports whether o is in the set.
func (s Outcomes) Has(o Outcome) bool { return s&(1<<o) != 0 }

// First returns the most telling outcome of a set that is not empty.
func (s Outcomes) First() Outcome { return Outcome(bits.TrailingZeros32(uint32(s))) }

// All yields the outcomes in order.
func (s Outcomes) All() iter.Seq[Outcome] {
	return func(yield func(Outcome) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// A Protocol is the way in which an effect leaves the process.
type Protocol uint8

// The protocols.
const (
	Unseen Protocol = iota // a call that may fail, behind which nothing can be seen
	HTTP
	GRPC
	SQL
	Store  // Redis, MongoDB and the like
	Broker // queues and streams
	Mail
	API // an SDK that turns statuses into errors
	Dial
	Socket // a reply that is read from a connection
)

// Outcomes returns the ways in which an effect of the protocol can end.
func (p Protocol) Outcomes() Outcomes {
	const always = 1<<Success | 1<<Canceled | 1<<Other | Network
	switch p {
	case HTTP:
		return always | Statuses | Replies
	case GRPC:
		return (always | Statuses) &^ Of(Refused, Status502, Status503, Status504)
	case API, Unseen:
		return always | Statuses
	case SQL, Store:
		return always | Of(Conflict)
	}
	return always
}

// Stores reports whether the protocol is that of a database.
func (p Protocol) Stores() bool { return p == SQL || p == Store }

// Describe names an outcome in the protocol's own terms.
func (p Protocol) Describe(o Outcome) string {
	if p == GRPC && o < Declined {
		return o.Traits().CodeName
	}
	return o.Traits().Name
}

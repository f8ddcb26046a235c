package flow

// Marks say where a value comes from. They pass to whatever is computed from it.
type Marks struct {
	Bits Bits
	// The times at which the value was last made anew by a generator, advanced
	// to another item or round, and told by an effect. Zero is never, or before
	// the function being followed was called.
	Born, Moved, Answered Time
	// Keys lists the idempotency keys that the value carries.
	Keys *Key

	// test identifies the tests that a cause stands for. It never passes to a value.
	test uint64
}

// A Time orders the events of a path.
type Time int32

// Bits are the sources of a value.
type Bits uint32

// The sources.
const (
	Random    Bits = 1 << iota // a random source or a sequence
	Clock                      // the time of day
	Date                       // the clock, cut to a day or more
	Input                      // anything out of sight
	Argument                   // an argument of the outermost function
	Shared                     // state that was set up before the outermost function was called
	Answer                     // the reply to an effect
	Verdict                    // the part of a reply that says whether it worked
	Tried                      // the reply to the effect that is on trial
	Judged                     // a failure, as seen by code that is out of sight
	Volatile                   // something that may differ each time it is asked
	Hidden                     // the result of code that is out of sight
	Reread                     // a stream that was read before
	Unmarked                   // an error that no retry library has marked
	Unsettled                  // a map or request that code out of sight may have added to
	FineUnit                   // a duration that is written in its unit, though a small one
	Squared                    // a duration that is multiplied by a duration
	Restarted                  // a schedule that starts again in this round
	Forwarded                  // a header of an incoming request, or a value of its context
	Length                     // the length of a list that is in sight
	Signalled                  // the case that a select takes, or whether a channel is open
	Admitted                   // the answer of a limiter that may turn a call away
	Homemade                   // a lasting id that the package being analysed generates
	Authored                   // a GraphQL mutation that it writes
	// Hints takes this bit and all above it, for what a payload's words reveal.
	Hints
)

// A Key is an entry in a list of idempotency keys.
type Key struct {
	Name  string
	Value *Value
	Next  *Key
}

const maxKeys = 4

// Has reports whether m has any of the bits.
func (m Marks) Has(bits Bits) bool { return m.Bits&bits != 0 }

// Changed returns the latest time at which the value became another.
func (m Marks) Changed() Time { return max(m.Born, m.Moved, m.Answered) }

// Plus returns the marks of a value computed from values with marks m and n.
func (m Marks) Plus(n Marks) Marks {
	m.Bits |= n.Bits
	m.Born, m.Moved, m.Answered = max(m.Born, n.Born), max(m.Moved, n.Moved), max(m.Answered, n.Answered)
	if m.Keys == nil {
		m.Keys = n.Keys
	} else if m.Keys != n.Keys {
		for k := n.Keys; k != nil; k = k.Next {
			m = m.WithKey(k.Name, k.Value)
		}
	}
	return m
}

// WithKey returns m with one more key.
func (m Marks) WithKey(name string, value *Value) Marks {
	count := 0
	for k := m.Keys; k != nil; k = k.Next {
		if count++; k.Value.ID == value.ID && k.Name == name || count == maxKeys {
			return m
		}
	}
	m.Keys = &Key{name, value, m.Keys}
	return m
}

// WithKeysMoved returns m with keys that have moved on to another item at a time.
func (m Marks) WithKeysMoved(moved Time) Marks {
	keys := m.Keys
	for m.Keys = nil; keys != nil; keys = keys.Next {
		m = m.WithKey(keys.Name, keys.Value.With(Marks{Moved: moved}))
	}
	return m
}

// Because returns m as the cause of a choice that the given test makes. Choices
// between equal values are the same only if the same tests make them.
func (m Marks) Because(test uint64) Marks {
	m.test = Mix(m.test, test)
	return m
}

// Cause returns the marks that pass from a condition to the values that it
// chooses between. Choosing does not make a value fresh, keyed or another item.
func (m Marks) Cause() Marks {
	cause := Marks{Bits: m.Bits & (Answer | Verdict | Tried | Judged | Volatile | Signalled | Admitted), Answered: m.Answered}
	if m.Moved > 0 || m.Has(Clock) {
		cause.Bits |= Volatile
	}
	return cause
}

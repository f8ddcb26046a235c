package resil

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"
)

// Breaker holds the settings of a circuit breaker. While it is open, attempts
// fail with [ErrOpen].
//
// Errors, timeouts and panics count as failures. A 4xx or [Refused] error that
// is not transient counts as a success, since the service did answer. The
// caller's cancellation, [ErrFull] and [ErrLimited] do not count at all.
type Breaker struct {
	// Window is how many of the latest attempts are judged. Zero means 100.
	Window int
	// MinCalls is how many the window must hold before the breaker can open.
	// Zero means 20, or Window if that is less.
	MinCalls int
	// FailureRate opens the breaker when this share, or more, has failed.
	// Zero means 0.5.
	FailureRate float64
	// SlowCall is the duration from which an attempt is slow. Zero means 30 s.
	SlowCall time.Duration
	// SlowRate opens the breaker when this share, or more, was slow. Zero means 0.5.
	SlowRate float64
	// CoolDown is how long the breaker stays open. Zero means 30 s.
	CoolDown time.Duration
	// Probes is how many attempts the half-open breaker admits. It reopens as
	// soon as they reach either rate, and closes if they all end without doing
	// so. Zero means 3.
	Probes int
}

// A State is the state of a circuit breaker.
type State uint8

// The states of a circuit breaker.
const (
	Closed State = iota
	Open
	HalfOpen
)

func (s State) String() string { return name(s, "closed", "open", "half-open") }

// A verdict is what an attempt says about the service.
type verdict uint8

const (
	healthy verdict = 0
	failed  verdict = 1
	slow    verdict = 2 // may be combined with failed
	ignored verdict = 4
)

// A phase is one stay in a state: a serial number, with the state in its low
// byte. A verdict counts only in the phase that admitted its attempt.
type phase uint64

func (p phase) state() State       { return State(p & 0xff) }
func (p phase) then(s State) phase { return (p | 0xff) + 1 + phase(s) }

type breaker struct {
	Breaker
	onEvent listener
	epoch   time.Time

	// These are written under mu. A healthy call only reads them.
	phase    atomic.Uint64
	spotless atomic.Bool // closed, with a window full of healthy verdicts

	mu     sync.Mutex
	window window
	probes int           // admitted in this phase
	since  time.Duration // when this phase began, or last admitted a probe
}

func newBreaker(v *validator, b Breaker, onEvent listener) *breaker {
	setting(v, "Breaker.Window", &b.Window, 100)
	setting(v, "Breaker.MinCalls", &b.MinCalls, min(20, b.Window))
	v.require(b.MinCalls <= b.Window, "Breaker.MinCalls", b.MinCalls, "at most Breaker.Window")
	share(v, "Breaker.FailureRate", &b.FailureRate, 0.5)
	setting(v, "Breaker.SlowCall", &b.SlowCall, 30*time.Second)
	share(v, "Breaker.SlowRate", &b.SlowRate, 0.5)
	setting(v, "Breaker.CoolDown", &b.CoolDown, 30*time.Second)
	setting(v, "Breaker.Probes", &b.Probes, 3)
	return &breaker{Breaker: b, onEvent: onEvent, epoch: time.Now()}
}

// now reads only the monotonic clock, which costs half of time.Now.
func (b *breaker) now() time.Duration { return time.Since(b.epoch) }

func (b *breaker) current() phase { return phase(b.phase.Load()) }

// admit reports whether an attempt may start. If so, record must follow.
func (b *breaker) admit() (phase, bool) {
	if p := b.current(); p.state() == Closed {
		return p, true
	}
	b.mu.Lock()
	defer b.unlock(b.current())

	now := b.now()
	if b.current().state() == Open && now-b.since >= b.CoolDown {
		b.enter(HalfOpen)
	}
	p := b.current()
	switch {
	case p.state() != HalfOpen:
		return p, p.state() == Closed
	case b.probes < b.Probes:
		b.probes++
		b.since = now
		return p, true
	case now-b.since >= b.SlowCall:
		b.enter(Open) // a probe that hangs must not hold the breaker for ever
	}
	return p, false
}

// judge gives the verdict on an attempt that began at start and has just ended.
func (b *breaker) judge(ctx context.Context, err error, start time.Duration) verdict {
	v := healthy
	if err != nil {
		if cancelled(ctx) || errors.Is(err, context.Canceled) || errors.Is(err, ErrFull) || errors.Is(err, ErrLimited) {
			return ignored
		}
		if !isRefusal(err) || hasTransientCause(err) {
			v = failed
		}
	}
	if b.now()-start >= b.SlowCall {
		v |= slow
	}
	return v
}

func (b *breaker) record(p phase, v verdict) {
	if v == healthy && b.spotless.Load() {
		return // the window would look just the same
	}
	b.mu.Lock()
	defer b.unlock(b.current())

	w := &b.window
	switch {
	case p != b.current():
	case v == ignored:
		if p.state() == HalfOpen {
			b.probes--
		}
	case p.state() == HalfOpen:
		w.add(v, b.Probes)
		if b.trips(b.Probes) {
			b.enter(Open)
		} else if len(w.verdicts) == b.Probes {
			b.enter(Closed)
		}
	default:
		w.add(v, b.Window)
		b.spotless.Store(len(w.verdicts) == b.Window && w.failed+w.slow == 0)
		if len(w.verdicts) >= b.MinCalls && b.trips(len(w.verdicts)) {
			b.enter(Open)
		}
	}
}

// trips reports whether the window's bad verdicts reach either rate of n attempts.
func (b *breaker) trips(n int) bool {
	return float64(b.window.failed)/float64(n) >= b.FailureRate ||
		float64(b.window.slow)/float64(n) >= b.SlowRate
}

func (b *breaker) enter(s State) {
	b.phase.Store(uint64(b.current().then(s)))
	b.window = window{verdicts: b.window.verdicts[:0]}
	b.probes, b.since = 0, b.now()
}

// unlock releases mu, and only then reports a change of state since before, so
// that the listener may use the stack.
func (b *breaker) unlock(before phase) {
	after := b.current()
	b.mu.Unlock()
	if after != before {
		b.onEvent.emit(Event{Kind: StateChanged, From: before.state(), To: after.state()})
	}
}

// A window is a ring of the latest verdicts, with their totals.
type window struct {
	verdicts     []verdict
	oldest       int
	failed, slow int
}

func (w *window) add(v verdict, size int) {
	w.count(v, +1)
	if len(w.verdicts) < size {
		w.verdicts = append(w.verdicts, v)
		return
	}
	w.count(w.verdicts[w.oldest], -1)
	w.verdicts[w.oldest] = v
	w.oldest = (w.oldest + 1) % size
}

func (w *window) count(v verdict, delta int) {
	if v&failed != 0 {
		w.failed += delta
	}
	if v&slow != 0 {
		w.slow += delta
	}
}

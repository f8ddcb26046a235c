package resil

import (
	"log/slog"
	"strconv"
	"time"
)

// An EventKind says what a policy did.
type EventKind uint8

// The kinds of event, and the fields of [Event] that each fills.
const (
	Retrying        EventKind = iota // Attempt, Delay, Err
	StateChanged                     // From, To
	Rejected                         // Err: ErrOpen, ErrLimited or ErrFull
	TimedOut                         // Err
	AttemptTimedOut                  // Err
)

func (k EventKind) String() string {
	return name(k, "retrying", "state changed", "rejected", "timed out", "attempt timed out")
}

// An Event tells [Config.OnEvent] that a policy has acted.
type Event struct {
	Kind     EventKind
	Err      error
	Attempt  int           // the attempt that failed, counted from 1
	Delay    time.Duration // the wait that is about to start
	From, To State
}

// LogValue gives log/slog the fields that the event's kind fills.
func (e Event) LogValue() slog.Value {
	kind := slog.String("kind", e.Kind.String())
	switch e.Kind {
	case Retrying:
		return slog.GroupValue(kind, slog.Int("attempt", e.Attempt), slog.Duration("delay", e.Delay), slog.Any("err", e.Err))
	case StateChanged:
		return slog.GroupValue(kind, slog.String("from", e.From.String()), slog.String("to", e.To.String()))
	default:
		return slog.GroupValue(kind, slog.Any("err", e.Err))
	}
}

type listener func(Event)

func (l listener) emit(e Event) {
	if l != nil {
		l(e)
	}
}

func name[T ~uint8](value T, names ...string) string {
	if int(value) < len(names) {
		return names[value]
	}
	return strconv.Itoa(int(value))
}

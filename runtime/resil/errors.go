package resil

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"syscall"
	"time"
)

// Rejections: a policy kept the attempt from starting. None is transient.
var (
	ErrOpen    error = rejection("resil: circuit breaker is open")
	ErrLimited error = rejection("resil: rate limit reached")
	ErrFull    error = rejection("resil: bulkhead is full")
)

type rejection string

func (r rejection) Error() string { return string(r) }

// A StatusError is an HTTP response that reports a failure.
type StatusError struct {
	Code       int
	RetryAfter time.Duration // the wait that the server asked for, if any
}

func (e *StatusError) Error() string {
	return strings.TrimSpace(fmt.Sprintf("HTTP %d %s", e.Code, http.StatusText(e.Code)))
}

// An unstartedError is the end of a context before the attempt could start.
type unstartedError struct{ error }

func (e *unstartedError) Unwrap() error { return e.error }

type (
	transientError struct{ error }
	permanentError struct{ error }
	refusedError   struct{ error }
)

func (e *transientError) Unwrap() error { return e.error }
func (e *permanentError) Unwrap() error { return e.error }
func (e *refusedError) Unwrap() error   { return e.error }

// Transient marks err as a failure that may heal, for errors that [IsTransient]
// does not know. It returns nil if err is nil.
func Transient(err error) error {
	if err == nil {
		return nil
	}
	return &transientError{err}
}

// Permanent marks err as a failure that no retry may repeat. It returns nil if
// err is nil.
func Permanent(err error) error {
	if err == nil {
		return nil
	}
	return &permanentError{err}
}

// Refused marks err as the service's own "no", such as a declined card or a
// missing row. Like a 4xx, it had no effect and does not count against a
// breaker. It returns nil if err is nil.
func Refused(err error) error {
	if err == nil {
		return nil
	}
	return &refusedError{err}
}

// IsTransientStatus reports whether a request that got this HTTP status may
// succeed later: 408, 425, 429, and every 5xx but 501 and 505.
func IsTransientStatus(code int) bool {
	switch code {
	case http.StatusRequestTimeout, http.StatusTooEarly, http.StatusTooManyRequests:
		return true
	case http.StatusNotImplemented, http.StatusHTTPVersionNotSupported:
		return false
	}
	return code/100 == 5
}

// IsOutcomeUnknownStatus reports whether a request that got this HTTP status
// failed but may still have had its effect: every 5xx.
func IsOutcomeUnknownStatus(code int) bool { return code/100 == 5 }

// IsTransient reports whether err may heal if the call is made again: a timeout,
// a failed or broken connection, a transient [StatusError], a SQL serialization
// failure or deadlock, or an error marked [Transient]. An error that it does not
// know is not transient.
//
// No mark makes any of these transient: another status, a rejection, a
// cancellation, a [RetryError], or an error marked [Permanent].
//
// A transient failure may have had its effect; see [IsOutcomeUnknown].
func IsTransient(err error) bool {
	return hasTransientCause(err) && !isRejection(err) && !errors.Is(err, context.Canceled) &&
		!has[*RetryError](err) && !has[*permanentError](err)
}

func hasTransientCause(err error) bool {
	if status, ok := find[*StatusError](err); ok {
		return IsTransientStatus(status.Code)
	}
	if has[*transientError](err) || isRolledBack(err) {
		return true
	}
	if dns, ok := find[*net.DNSError](err); ok {
		return !dns.IsNotFound
	}
	if op, ok := find[*net.OpError](err); ok {
		// crypto/tls reports its alerts as "remote error" and "local error".
		return !strings.HasSuffix(op.Op, " error") && !has[*net.AddrError](op) && !has[net.UnknownNetworkError](op)
	}
	if t, ok := find[interface{ Timeout() bool }](err); ok && t.Timeout() {
		return true
	}
	return slices.ContainsFunc(transientErrors, func(target error) bool { return errors.Is(err, target) })
}

var transientErrors = []error{
	context.DeadlineExceeded, io.EOF, io.ErrUnexpectedEOF,
	syscall.ECONNREFUSED, syscall.ECONNRESET, syscall.EPIPE,
}

// IsOutcomeUnknown reports whether the call that failed with err may have had
// its effect, so that repeating it is safe only if it is idempotent.
//
// It is true unless err shows otherwise: a rejection, a context that ended before
// the attempt began, a failure to connect, a status below 500, a SQL serialization
// failure or deadlock, or an error marked [Refused]. After a retry, or for joined
// errors, it is true if it is true for any one of them.
func IsOutcomeUnknown(err error) bool {
	// errors.As would let one harmless branch of a joined error speak for all.
	switch e := err.(type) { //nolint:errorlint // walks the tree itself
	case nil, rejection, *unstartedError, *refusedError, *net.DNSError, *tls.CertificateVerificationError:
		return false
	case *RetryError:
		return e.maybeApplied
	case *StatusError:
		return IsOutcomeUnknownStatus(e.Code)
	case *net.OpError:
		return e.Op != "dial" && e.Op != "proxyconnect"
	case sqlError:
		return !isRolledBack(err)
	case interface{ Unwrap() []error }:
		return slices.ContainsFunc(e.Unwrap(), IsOutcomeUnknown)
	}
	cause := errors.Unwrap(err)
	return cause == nil || IsOutcomeUnknown(cause)
}

// sqlError is how PostgreSQL's drivers expose the server's error code.
type sqlError interface{ SQLState() string }

// isRolledBack reports whether err is a serialization failure or a deadlock.
func isRolledBack(err error) bool {
	e, ok := find[sqlError](err)
	return ok && (e.SQLState() == "40001" || e.SQLState() == "40P01")
}

func isRejection(err error) bool { return has[rejection](err) }

// isRefusal reports whether the service answered, and the answer was no.
func isRefusal(err error) bool {
	status, ok := find[*StatusError](err)
	return ok && !IsOutcomeUnknownStatus(status.Code) || has[*refusedError](err)
}

func find[E any](err error) (target E, ok bool) {
	ok = errors.As(err, &target)
	return target, ok
}

func has[E any](err error) bool {
	_, ok := find[E](err)
	return ok
}

package resilhttp

import (
	"errors"
	"math"
	"net/http"
	"strconv"
	"time"

	"github.com/resilvet/resilvet/runtime/resil"
)

// failureKey finds the error that the stack ended with. It names the response,
// since the context may be reused for other requests.
type failureKey struct{ resp *http.Response }

// CheckStatus returns nil if the status of resp is below 400, and otherwise an
// error that holds a [resil.StatusError]. It leaves the body alone.
//
// For a response from this package's transport, the error also says whether a
// retry gave up, so that another does not multiply it, and whether the outcome
// of a write is unknown.
func CheckStatus(resp *http.Response) error {
	if resp.StatusCode < http.StatusBadRequest {
		return nil
	}
	if resp.Request != nil {
		if err, ok := resp.Request.Context().Value(failureKey{resp}).(error); ok {
			return err
		}
	}
	return statusError(resp)
}

// statusError reads Retry-After in both forms of RFC 9110: seconds, or a date.
func statusError(resp *http.Response) *resil.StatusError {
	value := resp.Header.Get("Retry-After")
	wait, ok := parseCount(value, time.Second)
	if !ok {
		if date, err := http.ParseTime(value); err == nil {
			wait = max(time.Until(date), 0)
		}
	}
	return &resil.StatusError{Code: resp.StatusCode, RetryAfter: wait}
}

// parseCount parses a whole number of units. One that is too large for a
// Duration gives the largest that fits.
func parseCount(text string, unit time.Duration) (time.Duration, bool) {
	n, err := strconv.ParseUint(text, 10, 63)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return 0, false
	}
	return time.Duration(min(int64(n), math.MaxInt64/int64(unit)) * int64(unit)), true
}

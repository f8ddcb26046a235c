package resilhttp

import (
	"context"
	"net/http"
	"strconv"
	"time"
)

// TimeoutHeader carries the time that the client will still wait, in whole
// milliseconds. A duration, unlike a date, needs no agreement between clocks.
const TimeoutHeader = "Request-Timeout-Ms"

func setTimeoutHeader(req *http.Request) {
	if deadline, ok := req.Context().Deadline(); ok {
		req.Header.Set(TimeoutHeader, strconv.FormatInt(max(time.Until(deadline).Milliseconds(), 0), 10))
	}
}

// Deadline is server middleware that turns [TimeoutHeader] into a deadline on
// the request's context. It can only shorten a deadline that is already there,
// and adds none to a request without the header. It answers 400 to a malformed
// header, and 504 if no time is left.
func Deadline(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		value := r.Header.Get(TimeoutHeader)
		timeout, ok := parseCount(value, time.Millisecond)
		switch {
		case value == "":
			next.ServeHTTP(w, r)
		case !ok:
			http.Error(w, TimeoutHeader+" must be a whole number of milliseconds", http.StatusBadRequest)
		case timeout == 0:
			http.Error(w, "the request's deadline has passed", http.StatusGatewayTimeout)
		default:
			ctx, cancel := context.WithTimeout(r.Context(), timeout)
			defer cancel()
			next.ServeHTTP(w, r.WithContext(ctx))
		}
	})
}

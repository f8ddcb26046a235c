// Package rides hedges a POST that books a ride; a correlation id does not
// deduplicate it.
package rides

import (
	"bytes"
	"context"
	"net/http"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/hedgepolicy"
)

var hedge = hedgepolicy.NewWithDelay[any](300 * time.Millisecond)

func Request(ctx context.Context, hc *http.Client, trip string, body []byte) error {
	return failsafe.With[any](hedge).WithContext(ctx).RunWithExecution(func(e failsafe.Execution[any]) error {
		req, err := http.NewRequestWithContext(e.Context(), http.MethodPost, "https://rides.example/v1/rides", bytes.NewReader(body))
		if err != nil {
			return err
		}
		req.Header.Set("X-Correlation-Id", trip)
		resp, err := hc.Do(req) // want `POST /v1/rides.*\b2\b.*failsafe-go`
		if err != nil {
			return err
		}
		return resp.Body.Close()
	})
}

// Package pings repeats all but one type of error at once.
package pings

import (
	"net/http"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
)

var client = &http.Client{Timeout: 5 * time.Second}

type refusal struct{ reason string }

func (r refusal) Error() string { return r.reason }

func Ping() error {
	policy := retrypolicy.NewBuilder[any]().AbortOnErrorTypes(refusal{}).WithMaxAttempts(4).Build()
	return failsafe.With(policy).Run(func() error { // want `no wait after`
		_, err := client.Get("https://leader.example.com/term")
		return err
	})
}

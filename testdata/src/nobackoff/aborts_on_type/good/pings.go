// Package pings is silent: it waits.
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
	policy := retrypolicy.NewBuilder[any]().AbortOnErrorTypes(refusal{}).WithMaxAttempts(4).WithDelay(time.Second).Build()
	return failsafe.With(policy).Run(func() error {
		_, err := client.Get("https://leader.example.com/term")
		return err
	})
}

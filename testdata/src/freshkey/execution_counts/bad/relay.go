// Package relay puts the attempt's number in its key.
package relay

import (
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
)

var client = &http.Client{Timeout: time.Second}

func Forward(id string) error {
	return failsafe.With(retrypolicy.NewWithDefaults[any]()).RunWithExecution(func(exec failsafe.Execution[any]) error {
		key := fmt.Sprintf("%s-%d", id, exec.Attempts())
		_, err := client.PostForm("https://bus.example.com/events", url.Values{"idempotency_key": {key}}) // want `made anew each time`
		return err
	})
}

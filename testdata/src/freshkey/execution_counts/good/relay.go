// Package relay is silent: the attempt's number is only logged.
package relay

import (
	"log"
	"net/http"
	"net/url"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
)

var client = &http.Client{Timeout: time.Second}

func Forward(id string) error {
	return failsafe.With(retrypolicy.NewWithDefaults[any]()).RunWithExecution(func(exec failsafe.Execution[any]) error {
		log.Print(id, exec.Attempts())
		_, err := client.PostForm("https://bus.example.com/events", url.Values{"idempotency_key": {id}})
		return err
	})
}

// Package steps takes both branches, in a loop inside its attempt.
package steps

import (
	"net/http"
	"time"

	"github.com/avast/retry-go/v4"
)

var client = &http.Client{Timeout: 5 * time.Second}

func Run(steps []string) error {
	return retry.Do(func() error {
		for _, step := range steps {
			switch step {
			case "charge":
				_, _ = client.Post("https://pay.example.com/charges", "text/plain", nil) // want `POST /charges .*fails after it`
			case "check":
				if _, err := client.Get("https://pay.example.com/balance"); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

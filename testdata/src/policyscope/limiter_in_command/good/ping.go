// Package ping is silent: a command runs once in a process, so its limiter sees every call.
package ping

import (
	"net/http"

	"github.com/spf13/cobra"
	"golang.org/x/time/rate"
)

func Run(cmd *cobra.Command, hc *http.Client) error {
	limiter := rate.NewLimiter(1, 1)
	if err := limiter.Wait(cmd.Context()); err != nil {
		return err
	}
	resp, err := hc.Get("https://status.example.com/ping")
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

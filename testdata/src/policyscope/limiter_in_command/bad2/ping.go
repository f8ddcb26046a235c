// Package ping builds a limiter for each argument of a command.
package ping

import (
	"context"
	"net/http"

	"github.com/spf13/cobra"
	"golang.org/x/time/rate"
)

func Run(cmd *cobra.Command, hc *http.Client, hosts []string) error {
	for _, host := range hosts {
		if err := notify(cmd.Context(), hc, host); err != nil {
			return err
		}
	}
	return nil
}

func notify(ctx context.Context, hc *http.Client, host string) error {
	limiter := rate.NewLimiter(1, 1) // want `x/time/rate limiter.*dropped`
	if err := limiter.Wait(ctx); err != nil {
		return err
	}
	resp, err := hc.Get("https://" + host + "/ping")
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

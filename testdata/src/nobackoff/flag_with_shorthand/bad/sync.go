// Package sync repeats at once.
package sync

import (
	"net/http"
	"time"

	"github.com/spf13/cobra"
)

var client = &http.Client{Timeout: 5 * time.Second}

func Command() *cobra.Command {
	var options struct {
		pause time.Duration
		url   string
	}
	cmd := &cobra.Command{RunE: func(*cobra.Command, []string) (err error) {
		for range 3 { // want `no wait`
			if _, err = client.Get(options.url); err == nil {
				break
			}
			time.Sleep(options.pause)
		}
		return err
	}}
	cmd.Flags().StringVarP(&options.url, "url", "u", "", "what to fetch")
	return cmd
}

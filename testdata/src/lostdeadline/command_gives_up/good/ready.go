// Package ready is silent: the command returns, and the goroutine ends with the process.
package ready

import (
	"errors"
	"net/http"
	"time"

	"github.com/spf13/cobra"
)

func Run(cmd *cobra.Command, _ []string) error {
	done := make(chan error, 1)
	go func() {
		_, err := http.Get("https://daemon.example.com/state")
		done <- err
	}()
	select {
	case err := <-done:
		if err != nil {
			return err
		}
	case <-time.After(time.Second):
		return errors.New("no answer")
	}
	return cmd.Usage()
}

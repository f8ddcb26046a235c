// Package ready goes on after it has given up on its request.
package ready

import (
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
	select { // want `the select gives up on its timer but GET /state runs on`
	case err := <-done:
		if err != nil {
			return err
		}
	case <-time.After(time.Second):
		cmd.Println("no answer")
	}
	return cmd.Usage()
}

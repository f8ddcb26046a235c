// Command export is silent: only a command calls the method, and only once.
package main

import (
	"context"
	"log"

	"github.com/spf13/cobra"
	"golang.org/x/time/rate"
)

type Options struct{}

func (o *Options) Run(ctx context.Context) error {
	return rate.NewLimiter(10, 1).Wait(ctx)
}

func main() {
	options := new(Options)
	command := &cobra.Command{RunE: func(c *cobra.Command, _ []string) error { return options.Run(c.Context()) }}
	log.Print(command.Execute())
}

// Command export hands out a method that builds a limiter for each call.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/spf13/cobra"
	"golang.org/x/time/rate"
)

type Options struct{}

func (o *Options) Run(ctx context.Context) error {
	return rate.NewLimiter(10, 1).Wait(ctx) // want `the x/time/rate limiter is built anew for each call and then dropped`
}

func main() {
	options := new(Options)
	command := &cobra.Command{RunE: func(c *cobra.Command, _ []string) error { return fmt.Errorf("%v", options) }}
	log.Print(command.Execute())
}

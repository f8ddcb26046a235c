// Package main has another package build a breaker in each round of a command.
package main

import (
	"log"

	"github.com/spf13/cobra"

	"example.com/cases/policyscope/guarded_in_a_command/registry"
)

func main() {
	root := &cobra.Command{Run: func(_ *cobra.Command, services []string) {
		for _, service := range services {
			log.Print(registry.New().Register(service)) // want `breaker`
		}
	}}
	log.Print(root.Execute())
}

// Package main is silent: one breaker serves every round.
package main

import (
	"log"

	"github.com/spf13/cobra"

	"example.com/cases/policyscope/guarded_in_a_command/registry"
)

func main() {
	root := &cobra.Command{Run: func(_ *cobra.Command, services []string) {
		guarded := registry.New()
		for _, service := range services {
			log.Print(guarded.Register(service))
		}
	}}
	log.Print(root.Execute())
}

// Command main is part of a tree that is reported: main leaves Attempts at zero in the nested config, which avast takes as endless, and no context is given.
package main

import (
	"log"
	"os"
	"time"

	"example.com/cases/endlessretry/nested_config_zero_attempts/bad/config"
	"example.com/cases/endlessretry/nested_config_zero_attempts/bad/registry"
)

func main() {
	cfg := config.Config{Registry: config.Registry{
		URL:   "https://registry.example.com",
		Retry: config.Retry{Delay: time.Second},
	}}
	idx, err := registry.New(cfg.Registry).Index() // want `retry\.DoWithData repeats GET /index for ever after a timeout`
	if err != nil {
		log.Fatal(err)
	}
	os.Stdout.Write(idx)
}

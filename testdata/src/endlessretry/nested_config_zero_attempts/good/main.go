// Command main is part of a tree that is silent: the constructor applies defaults that turn zero attempts into four.
package main

import (
	"log"
	"os"
	"time"

	"example.com/cases/endlessretry/nested_config_zero_attempts/good/config"
	"example.com/cases/endlessretry/nested_config_zero_attempts/good/registry"
)

func main() {
	cfg := config.Config{Registry: config.Registry{
		URL:   "https://registry.example.com",
		Retry: config.Retry{Delay: time.Second},
	}}
	idx, err := registry.New(cfg.Registry).Index()
	if err != nil {
		log.Fatal(err)
	}
	os.Stdout.Write(idx)
}

// Package check has a fault behind a set-up function whose settings are filled in by reflection.
package check

import (
	"encoding/json"
	"log"
	"net/http"
	"os"
	"time"
)

type settings struct{ Dir, Host string }

type target struct{ Value any }

func load(t *target) { _ = json.NewDecoder(os.Stdin).Decode(t) }

func setUp() (*settings, *http.Client) {
	s := new(settings)
	load(&target{s})
	for _, name := range os.Args {
		log.Print(name)
	}
	if s.Dir == "" {
		log.Fatal("no folder")
	}
	return s, &http.Client{Timeout: time.Second}
}

func Client() *http.Client {
	s, client := setUp()
	log.Print(s.Host, client.Timeout)
	return &http.Client{Timeout: 60} // want `the duration 60 has no unit`
}

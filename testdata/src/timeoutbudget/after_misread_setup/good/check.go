// Package check is silent: the timeout has its unit.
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
	return &http.Client{Timeout: time.Minute}
}

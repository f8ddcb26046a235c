// Package ring counts a failure and asks the same host again at once.
package ring

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

type Ring struct {
	hosts    []string
	current  int
	failures int
}

func (r *Ring) nextHost() { r.current = (r.current + 1) % len(r.hosts) }

func (r *Ring) countFailure() { r.failures++ }

func (r *Ring) Stock() (err error) {
	for range 3 { // want `GET`
		if err = r.stock(); err == nil {
			break
		}
		r.countFailure()
	}
	return err
}

func (r *Ring) stock() error {
	resp, err := client.Get(r.hosts[r.current] + "/stock")
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

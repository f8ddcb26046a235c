// Package fetch is silent: an option there gives the cap.
package fetch

import (
	"net/http"
	"time"
)

type config struct {
	attempts int
	pause    time.Duration
}

func withAttempts(n int) func(*config)        { return func(c *config) { c.attempts = n } }
func withPause(d time.Duration) func(*config) { return func(c *config) { c.pause = d } }

func retry(f func() error, options ...func(*config)) error {
	c := &config{pause: time.Second}
	for _, option := range options {
		option(c)
	}
	ticker := time.NewTicker(c.pause)
	defer ticker.Stop()
	for n := 1; ; n++ {
		err := f()
		if err == nil || c.attempts != 0 && n >= c.attempts {
			return err
		}
		<-ticker.C
	}
}

func persist(f func() error) error { return retry(f, withAttempts(3)) }
func step(f func() error) error    { return persist(f) }

func Fetch(hc *http.Client) error {
	get := func() error {
		resp, err := hc.Get("https://files.example.com/file")
		if err != nil {
			return err
		}
		return resp.Body.Close()
	}
	return step(get)
}

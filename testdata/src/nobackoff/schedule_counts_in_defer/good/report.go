// Package report is silent: only the first wait is zero.
package report

import (
	"net/http"
	"time"
)

type Schedule interface{ Next() time.Duration }

type growing struct{ calls int }

func (g *growing) Next() time.Duration {
	defer func() { g.calls++ }()
	if g.calls == 0 {
		return 0
	}
	return time.Second
}

type retry struct {
	left     int
	schedule Schedule
}

func (r *retry) wait() bool {
	defer func() { r.left-- }()
	if r.left == 0 {
		return false
	}
	if d := r.schedule.Next(); d > 0 {
		<-time.After(d)
	}
	return true
}

func (r *retry) do(try func() error) (err error) {
	for r.wait() {
		if err = try(); err == nil {
			break
		}
	}
	return err
}

func State(hc *http.Client) error {
	r := &retry{left: 3, schedule: new(growing)}
	return r.do(func() error {
		_, err := hc.Get("https://plane.example.com/state")
		return err
	})
}

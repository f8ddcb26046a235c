// Package report is reported: every failure passes through the prepare state, which clears the count, so the cap of five is never reached.
package report

import (
	"net/http"
	"strings"
	"time"
)

type phase int

const (
	prepare phase = iota
	send
	cool
)

type run struct {
	hc       *http.Client
	url      string
	rows     []string
	body     string
	failures int
}

func (r *run) reset() {
	r.body = strings.Join(r.rows, "\n")
	r.failures = 0
}

func (r *run) put() error {
	req, err := http.NewRequest(http.MethodPut, r.url, strings.NewReader(r.body))
	if err != nil {
		return err
	}
	resp, err := r.hc.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

func Store(hc *http.Client, url string, rows []string) error {
	r := &run{hc: hc, url: url, rows: rows}
	at := prepare
	for { // want `the loop in Store repeats the PUT request for ever after a timeout`
		switch at {
		case prepare:
			r.reset()
			at = send
		case send:
			err := r.put()
			if err == nil {
				return nil
			}
			r.failures++
			if r.failures >= 5 {
				return err
			}
			at = cool
		case cool:
			time.Sleep(2 * time.Second)
			at = prepare // next round
		}
	}
}

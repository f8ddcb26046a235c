// Package cluster asks the same leader again at once.
package cluster

import (
	"net/http"
	"sync/atomic"
	"time"
)

type ring struct {
	nodes   []string
	current atomic.Int32
}

func (r *ring) leader() string { return r.nodes[int(r.current.Load())%len(r.nodes)] }

func (r *ring) markDown() { r.current.Add(1) }

type Client struct{ ring *ring }

func (c *Client) once() error {
	req, err := http.NewRequest(http.MethodGet, c.ring.leader(), nil)
	if err != nil {
		return err
	}
	return send(req)
}

func (c *Client) Get() (err error) {
	for range 3 { // want `the GET request is tried up to 3 times by the loop`
		if err = c.once(); err == nil {
			break
		}
	}
	return err
}

var client = &http.Client{Timeout: time.Second}

func send(req *http.Request) error {
	resp, err := client.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

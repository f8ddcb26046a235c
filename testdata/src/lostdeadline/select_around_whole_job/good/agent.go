// Package agent is silent: the goroutine runs a whole command, of which the request is a distant detail.
package agent

import (
	"errors"
	"net/http"
	"time"
)

func Run(hc *http.Client) error {
	done := make(chan error, 1)
	go func() { done <- execute(hc) }()
	select {
	case err := <-done:
		return err
	case <-time.After(time.Minute):
		return errors.New("too slow")
	}
}

func execute(hc *http.Client) error { return start(hc) }

func start(hc *http.Client) error { return configure(hc) }

func configure(hc *http.Client) error { return load(hc) }

func load(hc *http.Client) error { return download(hc) }

func download(hc *http.Client) error {
	resp, err := hc.Get("https://config.example.com/agent")
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

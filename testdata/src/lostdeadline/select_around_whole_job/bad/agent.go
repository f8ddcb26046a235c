// Package agent stops waiting for a request, which runs on.
package agent

import (
	"errors"
	"net/http"
	"time"
)

func Run(hc *http.Client) error {
	done := make(chan error, 1)
	go func() { done <- download(hc) }()
	select { // want `select.*timer.*GET /agent`
	case err := <-done:
		return err
	case <-time.After(time.Minute):
		return errors.New("too slow")
	}
}

func download(hc *http.Client) error {
	resp, err := hc.Get("https://config.example.com/agent")
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

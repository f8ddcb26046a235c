// Package ping reports a job's output to a monitoring service.
//
// The request is built once and sent in a loop, so later attempts announce a
// length and have no bytes left to send.
//
// Report: https://github.com/bdd/runitor/issues/181
package ping

import (
	"fmt"
	"log"
	"net/http"
	"strings"
	"time"
)

type Pinger struct {
	Retries int
	*http.Client
}

func (p *Pinger) Ping(target, output string) error {
	req, err := http.NewRequest("POST", target, strings.NewReader(output))
	if err != nil {
		return err
	}
	for tries := 0; tries <= p.Retries; tries++ {
		time.Sleep(time.Duration(tries) * time.Second)
		resp, err := p.Do(req) // want `POST.*Pinger\.Ping.*same request`
		if err != nil {
			log.Print(err)
			continue
		}
		resp.Body.Close()
		if resp.StatusCode < 500 {
			return nil
		}
	}
	return fmt.Errorf("no answer from %s", target)
}

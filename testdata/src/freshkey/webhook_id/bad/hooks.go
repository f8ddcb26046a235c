// Package hooks gives each attempt a new webhook-id, by which receivers drop duplicates.
package hooks

import (
	"net/http"
	"strings"
	"time"

	"github.com/google/uuid"
)

func Deliver(hc *http.Client, addr, event string) (err error) {
	for range 3 {
		if err = post(hc, addr, event); err == nil { // want `POST.*\b3\b.*Deliver.*Webhook-Id.*generator`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func post(hc *http.Client, addr, event string) error {
	req, err := http.NewRequest(http.MethodPost, addr, strings.NewReader(event))
	if err != nil {
		return err
	}
	req.Header.Set("webhook-id", uuid.NewString())
	resp, err := hc.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

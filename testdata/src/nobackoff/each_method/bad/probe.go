// Package probe repeats one request at once.
package probe

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Reach(url string, methods []string) (err error) {
	for range 3 { // want `client\.Do.*\b3\b.*Reach`
		if err = send(methods[0], url); err == nil {
			break
		}
	}
	return err
}

func send(method, url string) error {
	req, err := http.NewRequest(method, url, nil)
	if err != nil {
		return err
	}
	resp, err := client.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

// Package agent may start a build twice.
package agent

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

func TriggerBuild(url string) (err error) {
	for range 3 {
		var resp *http.Response
		if resp, err = client.Post(url, "text/plain", nil); err == nil { // want `POST.*3 times`
			return resp.Body.Close()
		}
		time.Sleep(time.Second)
	}
	return err
}

// Package agent is silent: a second reload does no harm.
package agent

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

func TriggerReload(url string) (err error) {
	for range 3 {
		var resp *http.Response
		if resp, err = client.Post(url, "text/plain", nil); err == nil {
			return resp.Body.Close()
		}
		time.Sleep(time.Second)
	}
	return err
}

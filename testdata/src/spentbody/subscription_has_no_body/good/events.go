// Package events is silent: a request that subscribes to a stream has no body to use up.
package events

import (
	"net/http"
	"time"
)

func Open(hc *http.Client, req *http.Request) (resp *http.Response, err error) {
	req.Header.Set("Accept", "text/event-stream")
	for range 3 {
		if resp, err = hc.Do(req); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return resp, err
}

// Package feed is silent: the POST opens a stream of events.
package feed

import (
	"net/http"
	"time"
)

func Open(hc *http.Client, url string) (resp *http.Response, err error) {
	for range 3 {
		req, _ := http.NewRequest("POST", url, nil)
		req.Header.Set("Accept", "text/event-stream")
		if resp, err = hc.Do(req); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return resp, err
}

// Package events sends its caller's request again.
package events

import (
	"net/http"
	"time"
)

func Open(hc *http.Client, req *http.Request) (resp *http.Response, err error) {
	req.Header.Set("Accept", "application/json")
	for range 3 {
		if resp, err = hc.Do(req); err == nil { // want `same request`
			break
		}
		time.Sleep(time.Second)
	}
	return resp, err
}

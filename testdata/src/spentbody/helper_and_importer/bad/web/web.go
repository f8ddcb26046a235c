// Package web sends any request again as it is, and gets the one finding.
package web

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Do(req *http.Request) (resp *http.Response, err error) {
	for range 3 {
		if resp, err = client.Do(req); err == nil { // want `with the same request`
			break
		}
		time.Sleep(time.Second)
	}
	return resp, err
}

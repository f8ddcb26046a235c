// Package web restores the body.
package web

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Do(req *http.Request) (resp *http.Response, err error) {
	for range 3 {
		if resp, err = client.Do(req); err == nil || req.GetBody == nil {
			break
		}
		if req.Body, err = req.GetBody(); err != nil {
			break
		}
		time.Sleep(time.Second)
	}
	return resp, err
}

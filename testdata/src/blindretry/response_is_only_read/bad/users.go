// Package users asks again whatever the status, after code out of sight has read the response.
package users

import (
	"net/http"
	"time"
)

type Auditor interface{ ReadHeaders(*http.Response) }

func Fetch(hc *http.Client, audit Auditor) (*http.Response, error) {
	for attempt := 1; ; attempt++ { // want `GET /users.*\b400\b`
		resp, err := hc.Get("https://people.example.com/users")
		if err != nil {
			return nil, err
		}
		audit.ReadHeaders(resp)
		if resp.StatusCode < 400 || attempt == 3 {
			return resp, nil
		}
		resp.Body.Close()
		time.Sleep(time.Second)
	}
}

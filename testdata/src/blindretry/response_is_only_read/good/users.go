// Package users is silent: it asks again only after a failure of the server.
package users

import (
	"net/http"
	"time"
)

type Auditor interface{ ReadHeaders(*http.Response) }

func Fetch(hc *http.Client, audit Auditor) (*http.Response, error) {
	for attempt := 1; ; attempt++ {
		resp, err := hc.Get("https://people.example.com/users")
		if err != nil {
			return nil, err
		}
		audit.ReadHeaders(resp)
		if resp.StatusCode < 500 || attempt == 3 {
			return resp, nil
		}
		resp.Body.Close()
		time.Sleep(time.Second)
	}
}

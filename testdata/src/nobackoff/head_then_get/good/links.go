// Package links is silent: its second request is another one.
package links

import (
	"net/http"
)

func Check(client *http.Client, url string) (resp *http.Response, err error) {
	req, _ := http.NewRequest(http.MethodHead, url, nil)
	for range 2 {
		if resp, err = client.Do(req); err == nil && resp.StatusCode < 400 {
			break
		}
		req.Method = http.MethodGet
	}
	return resp, err
}

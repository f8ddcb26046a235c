// Package links asks twice in the same way.
package links

import (
	"net/http"
)

func Check(client *http.Client, url string) (resp *http.Response, err error) {
	req, _ := http.NewRequest(http.MethodHead, url, nil)
	for range 2 { // want `the HEAD request is tried up to 2 times by the loop`
		if resp, err = client.Do(req); err == nil && resp.StatusCode < 400 {
			break
		}
	}
	return resp, err
}

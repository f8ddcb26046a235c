// Package apps is silent: the flag makes the second attempt fetch another credential.
package apps

import "net/http"

func List(hc *http.Client, bearer func(fresh bool) string, again bool) (*http.Response, error) {
	req, _ := http.NewRequest("GET", "https://apps.example.com/list", nil)
	req.Header.Set("Authorization", bearer(again))
	resp, err := hc.Do(req)
	if err == nil && resp.StatusCode == http.StatusForbidden && !again {
		resp.Body.Close()
		return List(hc, bearer, true)
	}
	return resp, err
}

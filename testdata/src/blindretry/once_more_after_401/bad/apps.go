// Package apps sends a request once more after a 403.
package apps

import "net/http"

func get(hc *http.Client, bearer func() string, again bool) (*http.Response, error) {
	req, _ := http.NewRequest("GET", "https://apps.example.com/list", nil)
	req.Header.Set("Authorization", bearer())
	resp, err := hc.Do(req)
	if err == nil && resp.StatusCode == http.StatusForbidden && !again {
		resp.Body.Close()
		return get(hc, bearer, true) // want `GET /list.*\b2\b.*403`
	}
	return resp, err
}

func List(hc *http.Client, bearer func() string) (*http.Response, error) {
	return get(hc, bearer, false)
}

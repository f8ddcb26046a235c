// Package apps sends the same request again after a 403: its flag only caps the recursion.
package apps

import "net/http"

func List(hc *http.Client, bearer func(fresh bool) string, again bool) (*http.Response, error) {
	req, _ := http.NewRequest("GET", "https://apps.example.com/list", nil)
	req.Header.Set("Authorization", bearer(false))
	resp, err := hc.Do(req)
	if err == nil && resp.StatusCode == http.StatusForbidden && !again {
		resp.Body.Close()
		return List(hc, bearer, true) // want `GET /list.*403`
	}
	return resp, err
}

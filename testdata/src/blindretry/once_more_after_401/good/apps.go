// Package apps is silent: one more try after a 401 is made with a new credential.
package apps

import "net/http"

func get(hc *http.Client, bearer func() string, again bool) (*http.Response, error) {
	req, _ := http.NewRequest("GET", "https://apps.example.com/list", nil)
	req.Header.Set("Authorization", bearer())
	resp, err := hc.Do(req)
	if err == nil && resp.StatusCode == http.StatusUnauthorized && !again {
		resp.Body.Close()
		return get(hc, bearer, true)
	}
	return resp, err
}

func List(hc *http.Client, bearer func() string) (*http.Response, error) {
	return get(hc, bearer, false)
}

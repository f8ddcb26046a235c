// Package files is silent: the request has no body.
package files

import (
	"net/http"
)

func Put(client *http.Client, url string, data []byte, login func() string) (*http.Response, error) {
	req, err := http.NewRequest(http.MethodPut, url, nil)
	if err != nil {
		return nil, err
	}
	resp, err := client.Do(req)
	if err != nil || resp.StatusCode != http.StatusUnauthorized {
		return resp, err
	}
	resp.Body.Close()
	req.Header.Set("Authorization", login())
	return client.Do(req)
}

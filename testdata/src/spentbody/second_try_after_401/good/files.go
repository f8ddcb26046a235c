// Package files is silent: the body is restored.
package files

import (
	"bytes"
	"net/http"
)

func Put(client *http.Client, url string, data []byte, login func() string) (*http.Response, error) {
	req, err := http.NewRequest(http.MethodPut, url, bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	resp, err := client.Do(req)
	if err != nil || resp.StatusCode != http.StatusUnauthorized {
		return resp, err
	}
	resp.Body.Close()
	if req.GetBody != nil {
		req.Body, _ = req.GetBody()
	}
	req.Header.Set("Authorization", login())
	return client.Do(req)
}

// Package files gives its helper the same reader after a login.
package files

import (
	"bytes"
	"io"
	"net/http"
)

func put(client *http.Client, url, token string, body io.Reader) (*http.Response, error) {
	req, err := http.NewRequest(http.MethodPut, url, body)
	if err != nil {
		return nil, err
	}
	req.Header.Set("Authorization", token)
	return client.Do(req)
}

func Save(client *http.Client, url string, data []byte, login func() string) (*http.Response, error) {
	body := bytes.NewReader(data)
	resp, err := put(client, url, "", body)
	if err == nil && resp.StatusCode == http.StatusUnauthorized {
		return put(client, url, login(), body) // want `the PUT request is sent a second time with the body that`
	}
	return resp, err
}

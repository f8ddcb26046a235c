// Package files sends its request again after a login, with no loop and no new body.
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
	req.Header.Set("Authorization", login())
	return client.Do(req) // want `the PUT request is sent a second time with the body that`
}

// Package files is silent: the reader is rewound.
package files

import (
	"bytes"
	"io"
	"net/http"
)

func Put(client *http.Client, url string, data []byte, login func() string) (*http.Response, error) {
	body := bytes.NewReader(data)
	req, err := http.NewRequest(http.MethodPut, url, body)
	if err != nil {
		return nil, err
	}
	resp, err := client.Do(req)
	if err != nil || resp.StatusCode != http.StatusUnauthorized {
		return resp, err
	}
	resp.Body.Close()
	body.Seek(0, io.SeekStart)
	req.Header.Set("Authorization", login())
	return client.Do(req)
}

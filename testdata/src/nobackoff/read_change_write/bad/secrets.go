// Package secrets sends the same update again at once.
package secrets

import (
	"bytes"
	"io"
	"net/http"
)

func Rotate(hc *http.Client, suffix []byte) (err error) {
	for range 3 { // want `PUT /secret.*no wait`
		resp, err := hc.Get("https://vault.example.com/secret")
		if err != nil {
			return err
		}
		current, _ := io.ReadAll(resp.Body)
		println(len(current))
		req, _ := http.NewRequest("PUT", "https://vault.example.com/secret", bytes.NewReader(suffix))
		if _, err = hc.Do(req); err == nil {
			break
		}
	}
	return err
}

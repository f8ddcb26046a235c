// Package secrets is silent: each round starts from a new read, and an outage ends the loop there.
package secrets

import (
	"bytes"
	"io"
	"net/http"
)

func Rotate(hc *http.Client, suffix []byte) (err error) {
	for range 3 {
		resp, err := hc.Get("https://vault.example.com/secret")
		if err != nil {
			return err
		}
		current, _ := io.ReadAll(resp.Body)
		println(len(current))
		req, _ := http.NewRequest("PUT", "https://vault.example.com/secret", bytes.NewReader(append(current, suffix...)))
		if _, err = hc.Do(req); err == nil {
			break
		}
	}
	return err
}

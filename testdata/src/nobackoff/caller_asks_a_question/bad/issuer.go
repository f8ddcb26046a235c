// Package issuer retries a download with no wait, though its caller is named for a question.
package issuer

import (
	"errors"
	"io"
	"net/http"
)

func fetch(client *http.Client) error {
	resp, err := client.Get("https://ca.example.com/issuer")
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if body, _ := io.ReadAll(resp.Body); len(body) < 64 {
		return errors.New("short certificate")
	}
	return nil
}

func load(client *http.Client) (err error) {
	for range 3 { // want `GET /issuer is tried up to 3 times.*with no wait`
		if err = fetch(client); err == nil {
			break
		}
	}
	return err
}

func IsTrusted(client *http.Client) bool { return load(client) == nil }

// Package issuer is silent: it waits between attempts.
package issuer

import (
	"errors"
	"io"
	"net/http"
	"time"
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
	for range 3 {
		if err = fetch(client); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func IsTrusted(client *http.Client) bool { return load(client) == nil }

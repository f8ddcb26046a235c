// Package vault repeats a POST whose sender's name says that it creates.
package vault

import (
	"net/http"
	"net/url"
	"time"
)

func Run(hc *http.Client, name string) (err error) {
	for range 3 {
		if err = SecretCreate(hc, name); err == nil { // want `POST /v1\b.*\b3\b.*Run`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func SecretCreate(hc *http.Client, name string) error {
	resp, err := hc.PostForm("https://vault.example.com/v1", url.Values{"name": {name}})
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

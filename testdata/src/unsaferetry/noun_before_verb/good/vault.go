// Package vault is silent: the sender's name says that the POST reads, though the noun comes first.
package vault

import (
	"net/http"
	"net/url"
	"time"
)

func Run(hc *http.Client, name string) (err error) {
	for range 3 {
		if err = SecretList(hc, name); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func SecretList(hc *http.Client, name string) error {
	resp, err := hc.PostForm("https://vault.example.com/v1", url.Values{"name": {name}})
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

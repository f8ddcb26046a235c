// Package issuer is silent: only the inner function retries.
package issuer

import (
	"errors"
	"net/http"
	"net/url"
	"time"
)

func fetch(client *http.Client) error {
	resp, err := client.Get("https://ca.example.com/issuer")
	for i := 0; err != nil && i < 2; i++ {
		time.Sleep(time.Second)
		resp, err = client.Get("https://ca.example.com/issuer")
	}
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

func Load(client *http.Client) (err error) {
	for range 4 {
		if err = fetch(client); err == nil || errors.As(err, new(*url.Error)) {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

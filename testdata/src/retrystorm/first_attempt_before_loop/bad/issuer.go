// Package issuer retries a function that makes its first attempt before its loop.
package issuer

import (
	"net/http"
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
		if err = fetch(client); err == nil { // want `GET /issuer is sent up to 4 × 3 = 12 times`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

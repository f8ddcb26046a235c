// Package api is silent: a request with no headers has no key, and is sent once.
package api

import (
	"bytes"
	"maps"
	"net/http"
	"time"
)

type request struct {
	method string
	header http.Header
}

func do(client *http.Client, r request, body []byte) (err error) {
	attempts := 1
	if r.header.Get("Idempotency-Key") != "" {
		attempts = 4
	}
	for range attempts {
		req, _ := http.NewRequest(r.method, "https://pay.example.com/charges", bytes.NewReader(body))
		maps.Copy(req.Header, r.header)
		if _, err = client.Do(req); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func Charge(client *http.Client, order []byte) error {
	return do(client, request{method: "POST"}, order)
}

// Package orders gives its builder a new key in each attempt.
package orders

import (
	"net/http"
	"strings"
	"time"

	"github.com/google/uuid"
)

type builder struct {
	path    string
	headers http.Header
}

func post(path string) *builder { return &builder{path: path, headers: http.Header{}} }

func (b *builder) header(name, value string) *builder {
	b.headers.Set(name, value)
	return b
}

func (b *builder) send(hc *http.Client, body string) error {
	req, err := http.NewRequest(http.MethodPost, "https://shop.example.com"+b.path, strings.NewReader(body))
	if err != nil {
		return err
	}
	for name, values := range b.headers {
		for _, value := range values {
			req.Header.Add(name, value)
		}
	}
	resp, err := hc.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

func Place(hc *http.Client, order string) (err error) {
	for range 3 {
		key := uuid.NewString()
		if err = post("/orders").header("Idempotency-Key", key).send(hc, order); err == nil { // want `POST /orders.*\b3\b.*Place.*Idempotency-Key.*generator`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

// Package orders is silent: the key is made before the retry.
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
	key := uuid.NewString()
	for range 3 {
		if err = post("/orders").header("Idempotency-Key", key).send(hc, order); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

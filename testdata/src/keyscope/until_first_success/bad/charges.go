// Package charges sends one key with each of three instalments.
package charges

import (
	"bytes"
	"fmt"
	"net/http"
	"time"

	"github.com/google/uuid"
)

var client = &http.Client{Timeout: time.Second}

func post(url, key string, body []byte) error {
	req, err := http.NewRequest("POST", url, bytes.NewReader(body))
	if err != nil {
		return err
	}
	req.Header.Set("Idempotency-Key", key)
	_, err = client.Do(req)
	return err
}

func Charge(order []byte) (err error) {
	key := uuid.NewString()
	for n := range 3 {
		if err = post(fmt.Sprint("https://pay.example.com/charges?n=", n), key, order); err != nil { // want `stays the same for every item`
			break
		}
	}
	return err
}

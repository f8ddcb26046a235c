// Package charges sends one key for each of its shops.
package charges

import (
	"bytes"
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

func Announce(shops []string, order []byte) {
	key := uuid.NewString()
	for _, shop := range shops {
		post("http://gateway:8080/shops/"+shop+"/charges", key, order) // want `stays the same for every item`
	}
}

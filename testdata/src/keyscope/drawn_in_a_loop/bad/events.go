// Package events draws one key for the process, letter by letter.
package events

import (
	"io"
	"math/rand/v2"
	"net/http"
)

const letters = "abcdefghijklmnopqrstuvwxyz"

var instance = label(20)

func label(length int) string {
	var text []byte
	for range length {
		text = append(text, letters[rand.IntN(len(letters))])
	}
	return string(text)
}

func Publish(client *http.Client, event io.Reader) (*http.Response, error) {
	req, err := http.NewRequest(http.MethodPost, "https://bus.example/events", event)
	if err != nil {
		return nil, err
	}
	req.Header.Set("X-Instance", instance)
	req.Header.Set("Idempotency-Key", instance)
	return client.Do(req) // want `POST /events has the key Idempotency-Key, which is made once`
}

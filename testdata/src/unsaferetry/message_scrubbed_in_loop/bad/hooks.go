// Package hooks scrubs the text of each failure on its way to the retry.
package hooks

import (
	"bytes"
	"errors"
	"net/http"
	"strings"
	"time"
)

var secrets = strings.NewReplacer("token", "…")

func scrub(text string, words []string) string {
	for _, word := range words {
		for strings.Contains(text, word) {
			text = secrets.Replace(text)
		}
	}
	return text
}

func deliver(client *http.Client, event []byte, words []string) error {
	resp, err := client.Post("https://hooks.example.com/events", "text/plain", bytes.NewReader(event))
	if err != nil {
		return errors.New(scrub(err.Error(), words))
	}
	return resp.Body.Close()
}

func Send(client *http.Client, event []byte, words []string) (err error) {
	for range 3 {
		if err = deliver(client, event, words); err == nil { // want `POST /events is tried up to 3 times`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

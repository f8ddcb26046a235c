// Package messages is silent: a prompt for a language model is a query.
package messages

import (
	"bytes"
	"encoding/json"
	"net/http"
	"time"
)

func Post(hc *http.Client, text string) error {
	body, err := json.Marshal(map[string]any{"text": text, "max_tokens": 500})
	if err != nil {
		return err
	}
	for range 3 {
		var resp *http.Response
		if resp, err = hc.Post("https://api.example.com/v1/messages", "application/json", bytes.NewReader(body)); err == nil {
			return resp.Body.Close()
		}
		time.Sleep(time.Second)
	}
	return err
}

// Package messages posts a message again after a timeout.
package messages

import (
	"bytes"
	"encoding/json"
	"net/http"
	"time"
)

func Post(hc *http.Client, text string) error {
	body, err := json.Marshal(map[string]any{"text": text, "max_length": 500})
	if err != nil {
		return err
	}
	for range 3 {
		var resp *http.Response
		if resp, err = hc.Post("https://api.example.com/v1/messages", "application/json", bytes.NewReader(body)); err == nil { // want `POST /v1/messages`
			return resp.Body.Close()
		}
		time.Sleep(time.Second)
	}
	return err
}

// Package notes is silent: the constant only says what the field is called elsewhere.
package notes

import (
	"bytes"
	"encoding/json"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

func Add(text string) error {
	body, err := json.Marshal(map[string]string{"text": text, "idempotencyKey": "idempotency_key"})
	if err != nil {
		return err
	}
	resp, err := client.Post("https://notes.example.com/notes", "application/json", bytes.NewReader(body))
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

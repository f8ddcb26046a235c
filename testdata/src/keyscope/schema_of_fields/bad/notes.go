// Package notes sends one constant as the key of every note.
package notes

import (
	"bytes"
	"encoding/json"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

type textField struct{}

var fields = map[string]any{"title": textField{}, "idempotencyKey": "note"}

func Add(text string) error {
	body, err := json.Marshal(map[string]any{"text": text, "fields": fields})
	if err != nil {
		return err
	}
	resp, err := client.Post("https://notes.example.com/notes", "application/json", bytes.NewReader(body)) // want `has the key idempotencyKey`
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

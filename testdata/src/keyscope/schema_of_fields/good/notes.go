// Package notes is silent: its table only describes the field.
package notes

import (
	"bytes"
	"encoding/json"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

type textField struct{}

var fields = map[string]any{"title": textField{}, "idempotencyKey": &textField{}}

func Add(text string) error {
	body, err := json.Marshal(map[string]any{"text": text, "fields": fields})
	if err != nil {
		return err
	}
	resp, err := client.Post("https://notes.example.com/notes", "application/json", bytes.NewReader(body))
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

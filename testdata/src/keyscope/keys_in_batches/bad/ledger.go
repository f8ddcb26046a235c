// Package ledger sends each batch of entries under one and the same key.
package ledger

import (
	"bytes"
	"encoding/json"
	"net/http"

	"github.com/google/uuid"
)

type entry struct {
	Text           string `json:"text"`
	IdempotencyKey string `json:"idempotency_key"`
}

func Book(hc *http.Client, texts []string) error {
	key := uuid.NewString()
	entries := make([]entry, len(texts))
	for i, text := range texts {
		entries[i] = entry{Text: text}
	}
	for from := 0; from < len(entries); from += 10 {
		body, err := json.Marshal(map[string]any{"idempotency_key": key, "entries": entries[from:min(from+10, len(entries))]})
		if err != nil {
			return err
		}
		resp, err := hc.Post("https://ledger.example.com/entries", "application/json", bytes.NewReader(body)) // want `POST /entries.*every item`
		if err != nil {
			return err
		}
		resp.Body.Close()
	}
	return nil
}

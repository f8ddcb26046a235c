// Package ledger is silent: each entry has a key of its own, and each batch has other entries.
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
	entries := make([]entry, len(texts))
	for i, text := range texts {
		entries[i] = entry{Text: text, IdempotencyKey: uuid.NewString()}
	}
	for from := 0; from < len(entries); from += 10 {
		body, err := json.Marshal(map[string]any{"entries": entries[from:min(from+10, len(entries))]})
		if err != nil {
			return err
		}
		resp, err := hc.Post("https://ledger.example.com/entries", "application/json", bytes.NewReader(body))
		if err != nil {
			return err
		}
		resp.Body.Close()
	}
	return nil
}

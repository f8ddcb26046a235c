// Package events is silent: the event has an id that is made before the retry.
package events

import (
	"bytes"
	"encoding/json"
	"net/http"
	"time"

	"github.com/google/uuid"
)

type event struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

func Report(client *http.Client, name string) error {
	body, err := json.Marshal(event{ID: uuid.NewString(), Name: name})
	if err != nil {
		return err
	}
	for range 3 {
		if _, err = client.Post("https://stats.example.com/events", "application/json", bytes.NewReader(body)); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

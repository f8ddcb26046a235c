// Package events sends an event with no id of its own.
package events

import (
	"bytes"
	"encoding/json"
	"net/http"
	"time"
)

type event struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

func Report(client *http.Client, name string) error {
	body, err := json.Marshal(event{Name: name})
	if err != nil {
		return err
	}
	for range 3 {
		if _, err = client.Post("https://stats.example.com/events", "application/json", bytes.NewReader(body)); err == nil { // want `POST /events is tried up to 3 times by the loop in`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

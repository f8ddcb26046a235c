// Package usage sends an event again with nothing that identifies it.
package usage

import (
	"bytes"
	"encoding/json"
	"net/http"
	"time"
)

type event struct {
	Note  string `json:"note"`
	Units int    `json:"units"`
}

func Record(hc *http.Client, id string, units int) (err error) {
	body, _ := json.Marshal(event{Note: id, Units: units})
	for range 3 {
		if _, err = hc.Post("https://billing.example.com/events", "application/json", bytes.NewReader(body)); err == nil { // want `POST /events.*\b3\b`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

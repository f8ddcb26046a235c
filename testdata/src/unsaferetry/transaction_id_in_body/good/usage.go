// Package usage is silent: the event carries an id that was fixed before the retry.
package usage

import (
	"bytes"
	"encoding/json"
	"net/http"
	"time"
)

type event struct {
	TransactionID string `json:"transaction_id"`
	Units         int    `json:"units"`
}

func Record(hc *http.Client, id string, units int) (err error) {
	body, _ := json.Marshal(event{TransactionID: id, Units: units})
	for range 3 {
		if _, err = hc.Post("https://billing.example.com/events", "application/json", bytes.NewReader(body)); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

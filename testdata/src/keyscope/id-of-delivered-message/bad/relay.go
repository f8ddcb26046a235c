// Package relay makes one id for two different messages.
package relay

import (
	"bytes"
	"encoding/json"
	"net/http"
	"time"

	"github.com/google/uuid"
)

type Message struct{ ClientMsgID string }

type Queue interface {
	Subscribe(group string, handle func(Message))
}

var client = &http.Client{Timeout: time.Second}

func tell(path, id string) {
	body, _ := json.Marshal(Message{ClientMsgID: id})
	if resp, err := client.Post("https://hooks.example.com"+path, "application/json", bytes.NewReader(body)); err == nil {
		resp.Body.Close()
	}
}

func Relay(queue Queue) {
	queue.Subscribe(uuid.NewString(), func(m Message) {
		id := uuid.NewString()
		tell("/messages", id)
		tell("/notifications", id) // want `POST /notifications has the key ClientMsgID, which POST /messages was sent with`
	})
}

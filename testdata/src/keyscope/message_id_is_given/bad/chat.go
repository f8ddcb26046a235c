// Package chat makes one message id for all the lines that it posts.
package chat

import (
	"net/http"
	"net/url"

	"github.com/google/uuid"
)

func Say(hc *http.Client, lines []string) error {
	id := uuid.NewString()
	for _, line := range lines {
		resp, err := hc.PostForm("https://chat.example.com/lines", url.Values{"client_msg_id": {id}, "text": {line}}) // want `POST /lines.*every item`
		if err != nil {
			return err
		}
		resp.Body.Close()
	}
	return nil
}

// Package chat is silent: the id is that of a message that exists, and says which one to add to.
package chat

import (
	"net/http"
	"net/url"
)

func Say(hc *http.Client, id string, lines []string) error {
	for _, line := range lines {
		resp, err := hc.PostForm("https://chat.example.com/lines", url.Values{"client_msg_id": {id}, "text": {line}})
		if err != nil {
			return err
		}
		resp.Body.Close()
	}
	return nil
}

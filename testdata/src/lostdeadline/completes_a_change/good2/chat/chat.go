// Package chat changes a name at the chat service.
package chat

import "net/http"

func Rename(hc *http.Client, name string) error {
	req, _ := http.NewRequest("PATCH", "https://chat.example.com/name?to="+name, nil)
	resp, err := hc.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

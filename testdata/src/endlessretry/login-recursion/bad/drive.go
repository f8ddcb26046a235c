// Package drive logs in and calls itself after every 401 with no guard, so a
// server that issues tokens but rejects them overflows the stack.
//
// https://github.com/gophercloud/gophercloud/issues/187
package drive

import (
	"encoding/json"
	"net/http"
	"net/url"
	"time"
)

var client = &http.Client{Timeout: 10 * time.Second}

// Session talks to one server.
type Session struct{ base, secret, token string }

// Get decodes the document at path.
func (s *Session) Get(path string, out any) error {
	resp, err := client.Get(s.base + path + "?token=" + s.token)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode == http.StatusUnauthorized {
		if err := s.login(); err != nil {
			return err
		}
		return s.Get(path, out) // want `recursion.*Session\.Get.*GET.*\b401\b.*cap`
	}
	return json.NewDecoder(resp.Body).Decode(out)
}

func (s *Session) login() error {
	resp, err := client.PostForm(s.base+"/token", url.Values{"secret": {s.secret}})
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	return json.NewDecoder(resp.Body).Decode(&s.token)
}

// Package registry is silent: a 401 drops the token, and the next attempt logs in.
package registry

import (
	"net/http"
)

type Client struct {
	http   *http.Client
	tokens map[string]string
	login  func() string
}

func (c *Client) Get(host string) (resp *http.Response, err error) {
	for range 3 {
		if c.tokens[host] == "" {
			c.tokens[host] = c.login()
		}
		req, _ := http.NewRequest("GET", "https://"+host+"/tags", nil)
		req.Header.Set("Authorization", c.tokens[host])
		if resp, err = c.http.Do(req); err != nil || resp.StatusCode != http.StatusUnauthorized {
			break
		}
		delete(c.tokens, host)
	}
	return resp, err
}

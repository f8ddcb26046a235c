// Package registry keeps the token that was refused.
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
	for range 3 { // want `GET /tags is tried up to 3 times by the loop in`
		if c.tokens[host] == "" {
			c.tokens[host] = c.login()
		}
		req, _ := http.NewRequest("GET", "https://"+host+"/tags", nil)
		req.Header.Set("Authorization", c.tokens[host])
		if resp, err = c.http.Do(req); err != nil || resp.StatusCode != http.StatusUnauthorized {
			break
		}
	}
	return resp, err
}

// Package sales sends all its requests through a function that also logs in.
package sales

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"time"
)

type Client struct {
	base, token string
	expires     time.Time
}

func (c *Client) send(req *http.Request, answer any) error {
	req.Header.Set("Accept", "application/json")
	req.Header.Set("Accept-Language", "en_US")
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode < 200 || resp.StatusCode > 299 {
		return errors.New(resp.Status)
	}
	return json.NewDecoder(resp.Body).Decode(answer)
}

func (c *Client) sendWithAuth(req *http.Request, answer any) error {
	if time.Until(c.expires) < time.Minute {
		login, err := http.NewRequest("POST", c.base+"/oauth2/token", strings.NewReader("grant_type=client_credentials"))
		if err != nil {
			return err
		}
		var granted struct {
			Token   string
			Seconds time.Duration
		}
		if err := c.send(login, &granted); err != nil {
			return err
		}
		c.token, c.expires = granted.Token, time.Now().Add(granted.Seconds*time.Second)
	}
	req.Header.Set("Authorization", "Bearer "+c.token)
	return c.send(req, answer)
}

func (c *Client) call(method, path string) error {
	req, err := http.NewRequest(method, c.base+path, nil)
	if err != nil {
		return err
	}
	var answer map[string]string
	return c.sendWithAuth(req, &answer)
}

func (c *Client) Sale(id string) error { return c.call("GET", "/sales/"+id) }

func (c *Client) Buyer(id string) error { return c.call("GET", "/buyers/"+id) }

func (c *Client) Reimburse(id string) (err error) {
	for range 3 {
		if err = c.call("POST", "/sales/"+id+"/refund"); err == nil { // want `POST /sales/…/refund`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

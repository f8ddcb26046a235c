// Package export is silent: one resend after a refresh does not make a retry of the loop around it.
package export

import (
	"encoding/json"
	"net/http"
	"os"
	"time"
)

type Client struct {
	hc    *http.Client
	token string
}

func (c *Client) Follow(id string) error {
	for {
		time.Sleep(time.Second)
		resp, err := c.job(id)
		if err != nil {
			return err
		}
		var job struct{ Next string }
		err = json.NewDecoder(resp.Body).Decode(&job)
		resp.Body.Close()
		if err != nil || job.Next == "" {
			return err
		}
		id = job.Next
	}
}

func (c *Client) job(id string) (*http.Response, error) {
	resp, err := c.get("/jobs/" + id)
	if err != nil || resp.StatusCode != http.StatusUnauthorized {
		return resp, err
	}
	resp.Body.Close()
	if err := c.refresh(); err != nil {
		return nil, err
	}
	return c.get("/jobs/" + id)
}

func (c *Client) get(path string) (*http.Response, error) {
	req, err := http.NewRequest(http.MethodGet, "https://export.example.com"+path, nil)
	if err != nil {
		return nil, err
	}
	req.Header.Set("Authorization", c.token)
	return c.hc.Do(req)
}

func (c *Client) refresh() error {
	token, err := os.ReadFile("/run/secrets/export")
	c.token = string(token)
	return err
}

// Package registry is part of a tree that is reported: main leaves Attempts at zero in the nested config, which avast takes as endless, and no context is given.
package registry

import (
	"io"
	"net/http"
	"time"

	"example.com/cases/endlessretry/nested_config_zero_attempts/bad/config"
	"github.com/avast/retry-go/v4"
)

type Client struct {
	cfg config.Registry
	hc  *http.Client
}

func New(cfg config.Registry) *Client {
	return &Client{cfg: cfg, hc: &http.Client{Timeout: 5 * time.Second}}
}

func (c *Client) options() []retry.Option {
	return []retry.Option{retry.Attempts(c.cfg.Retry.Attempts), retry.Delay(c.cfg.Retry.Delay), retry.MaxDelay(time.Minute)}
}

func (c *Client) index() ([]byte, error) {
	resp, err := c.hc.Get(c.cfg.URL + "/index")
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	return io.ReadAll(resp.Body)
}

func (c *Client) Index() ([]byte, error) { return retry.DoWithData(c.index, c.options()...) }

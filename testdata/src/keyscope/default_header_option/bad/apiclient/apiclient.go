// Package apiclient is part of a tree that is reported: an option puts one key in the client's default headers, which every payout copies.
package apiclient

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"time"
)

type settings struct{ headers map[string]string }

type Option func(*settings)

func WithHeader(k, v string) Option { return func(s *settings) { s.headers[k] = v } }

type Client struct {
	settings
	base string
	hc   *http.Client
}

func New(base string, opts ...Option) *Client {
	c := &Client{base: base, hc: &http.Client{Timeout: 10 * time.Second}}
	c.headers = map[string]string{"Content-Type": "application/json"}
	for _, o := range opts {
		o(&c.settings)
	}
	return c
}

func (c *Client) Post(ctx context.Context, path string, in any, opts ...Option) error {
	s := settings{headers: maps.Clone(c.headers)}
	for _, o := range opts {
		o(&s)
	}
	raw, err := json.Marshal(in)
	if err != nil {
		return err
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, c.base+path, bytes.NewReader(raw))
	if err != nil {
		return err
	}
	for k, v := range s.headers {
		req.Header.Set(k, v)
	}
	return send(c.hc, req)
}

func send(hc *http.Client, req *http.Request) error {
	resp, err := hc.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 300 {
		return fmt.Errorf("%s: status %d", req.URL.Path, resp.StatusCode)
	}
	return nil
}

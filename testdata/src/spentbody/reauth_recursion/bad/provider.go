// Package provider calls a storage API with a token that expires.
//
// After a 401 the client signs in and calls itself with the same reader, so the
// object is created with no content.
//
// Fix: https://github.com/rackspace/gophercloud/pull/425
package provider

import (
	"errors"
	"io"
	"net/http"
	"strings"
)

type Options struct {
	Content io.Reader
	renewed bool
}

type Client struct {
	HTTP   *http.Client
	Token  string
	SignIn func() (string, error)
}

func (c *Client) Request(method, target string, opts Options) error {
	req, err := http.NewRequest(method, target, opts.Content)
	if err != nil {
		return err
	}
	req.Header.Set("X-Auth-Token", c.Token)
	resp, err := c.HTTP.Do(req) // want `(PUT|c\.HTTP\.Do).*\b2\b.*recursion.*Client\.Request.*reader`
	if err != nil {
		return err
	}
	resp.Body.Close()
	if resp.StatusCode == http.StatusUnauthorized && !opts.renewed {
		if c.Token, err = c.SignIn(); err != nil {
			return err
		}
		opts.renewed = true
		return c.Request(method, target, opts)
	}
	if resp.StatusCode >= 300 {
		return errors.New(resp.Status)
	}
	return nil
}

func (c *Client) PutObject(target, text string) error {
	return c.Request(http.MethodPut, target, Options{Content: strings.NewReader(text)})
}

// Package files repeats only a 401 inside, which the outer policy does not
// repeat.
package files

import (
	"net/http"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
)

type Client struct {
	HTTP  *http.Client
	token string
	Login func() string
}

func (c *Client) get(path string, left int) (*http.Response, error) {
	resp, err := c.HTTP.Get("https://files.example" + path + "?token=" + c.token)
	if left > 0 && err == nil && resp.StatusCode == http.StatusUnauthorized {
		resp.Body.Close()
		c.token = c.Login()
		return c.get(path, left-1)
	}
	return resp, err
}

func (c *Client) Open(path string) (*http.Response, error) {
	policy := retrypolicy.NewBuilder[*http.Response]().WithDelay(time.Second).Build()
	return failsafe.With(policy).Get(func() (*http.Response, error) { return c.get(path, 2) })
}

// Package files retries transport errors in a recursion and again in a policy
// around it.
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
}

func (c *Client) get(path string, left int) (*http.Response, error) {
	resp, err := c.HTTP.Get("https://files.example" + path + "?token=" + c.token)
	if left > 0 && err != nil {
		time.Sleep(time.Second)
		return c.get(path, left-1)
	}
	return resp, err
}

func (c *Client) Open(path string) (*http.Response, error) {
	policy := retrypolicy.NewBuilder[*http.Response]().WithDelay(time.Second).Build()
	return failsafe.With(policy).Get(func() (*http.Response, error) { return c.get(path, 2) }) // want `GET files\.example.*\b3 × 3 = 9\b.*failsafe-go.*recursion.*Client\.get`
}

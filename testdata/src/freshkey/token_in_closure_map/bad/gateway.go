// Package vpn provisions VPN gateways through an RPC-style cloud API.
//
// The client token is rebuilt inside the retried closure, so the API takes
// every retry after a timeout for a new gateway.
//
// Proposed fix: https://github.com/aliyun/terraform-provider-alicloud/pull/10305
package vpn

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/google/uuid"
)

type Cloud struct {
	Endpoint string
	HTTP     *http.Client
}

func (c *Cloud) CreateGateway(vpc string) error {
	const action = "CreateVpnGateway"
	params := map[string]string{"Action": action, "VpcId": vpc}
	return within(5*time.Minute, func() error {
		params["ClientToken"] = tokenFor(action)
		return c.rpc(params) // want `POST.*within.*ClientToken.*generator`
	})
}

func tokenFor(action string) string {
	return fmt.Sprintf("%s-%d-%s", action, time.Now().Unix(), uuid.NewString()[:8])
}

func within(limit time.Duration, f func() error) error {
	deadline := time.Now().Add(limit)
	for {
		err := f()
		if err == nil || time.Now().After(deadline) {
			return err
		}
		time.Sleep(3 * time.Second)
	}
}

func (c *Cloud) rpc(params map[string]string) error {
	form := url.Values{}
	for k, v := range params {
		form.Set(k, v)
	}
	resp, err := c.HTTP.PostForm(c.Endpoint, form)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return errors.New(resp.Status)
	}
	return nil
}

// Package items is silent: the calls of a client in an atomic are out of sight, and here they have deadlines.
package items

import (
	"context"
	"crypto/tls"
	"net/http"
	"sync/atomic"
	"time"
)

type API struct{ client atomic.Pointer[http.Client] }

func (a *API) Reload(config *tls.Config) {
	a.client.Store(&http.Client{Transport: &http.Transport{TLSClientConfig: config}})
}

func (a *API) Ping(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://items.example.com/ping", nil)
	if err != nil {
		return err
	}
	resp, err := a.client.Load().Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

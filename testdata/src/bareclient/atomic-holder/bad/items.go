// Package items keeps the client in a field, and uses it with no deadline.
package items

import (
	"context"
	"crypto/tls"
	"net/http"
)

type API struct{ client *http.Client }

func (a *API) Reload(config *tls.Config) {
	a.client = &http.Client{Transport: &http.Transport{TLSClientConfig: config}} // want `http\.Client has no timeout`
}

func (a *API) Ping(ctx context.Context) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://items.example.com/ping", nil)
	if err != nil {
		return err
	}
	resp, err := a.client.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

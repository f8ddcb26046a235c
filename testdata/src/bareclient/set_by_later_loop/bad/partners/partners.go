// Package partners is reported: each partner's client has no timeout and its use shows no deadline.
package partners

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
)

type Registry struct{ clients map[string]*http.Client }

func NewRegistry(proxies map[string]*url.URL) *Registry {
	r := &Registry{clients: map[string]*http.Client{}}
	for name, proxy := range proxies {
		tr := &http.Transport{Proxy: http.ProxyURL(proxy)}
		r.clients[name] = &http.Client{Transport: tr} // want `http\.Client has no timeout`
	}

	return r
}

func (r *Registry) Quote(ctx context.Context, name string) ([]byte, error) {
	hc, ok := r.clients[name]
	if !ok {
		return nil, fmt.Errorf("unknown partner %q", name)
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://"+name+".example.com/quote", nil)
	if err != nil {
		return nil, err
	}
	resp, err := hc.Do(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	return io.ReadAll(resp.Body)
}

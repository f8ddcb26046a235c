// Package partners is silent: a later loop over the map sets every client's timeout.
package partners

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"
)

type Registry struct{ clients map[string]*http.Client }

func NewRegistry(proxies map[string]*url.URL) *Registry {
	r := &Registry{clients: map[string]*http.Client{}}
	for name, proxy := range proxies {
		tr := &http.Transport{Proxy: http.ProxyURL(proxy)}
		r.clients[name] = &http.Client{Transport: tr}
	}
	r.SetTimeout(10 * time.Second)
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

func (r *Registry) SetTimeout(d time.Duration) {
	for _, hc := range r.clients {
		hc.Timeout = d
	}
}

// Package partners is part of a tree that is reported: the per-tenant clients kept in the map have no timeout, and their use has only the caller's context.
package partners

import (
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"net/http"
	"sync"

	"example.com/cases/bareclient/tenant_map/bad/config"
)

type Directory struct {
	mu      sync.Mutex
	tenants map[string]config.Tenant
	clients map[string]*http.Client
}

func New(ts map[string]config.Tenant) *Directory {
	return &Directory{tenants: ts, clients: map[string]*http.Client{}}
}

func (d *Directory) client(name string) *http.Client {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.clients[name] == nil {
		t := d.tenants[name]
		d.clients[name] = &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{Certificates: []tls.Certificate{t.Cert}}}} // want `http\.Client has no timeout`
	}
	return d.clients[name]
}

func scoped[T any](ctx context.Context, f func(context.Context) (T, error)) (T, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	return f(ctx)
}

func (d *Directory) Profile(ctx context.Context, name string) ([]byte, error) {
	return scoped(ctx, func(ctx context.Context) ([]byte, error) {
		req, err := http.NewRequestWithContext(ctx, http.MethodGet, d.tenants[name].Endpoint+"/profile", nil)
		if err != nil {
			return nil, err
		}
		resp, err := d.client(name).Do(req)
		if err != nil {
			return nil, err
		}
		defer resp.Body.Close()
		if resp.StatusCode >= 500 {
			return nil, fmt.Errorf("upstream answered %s", resp.Status)
		}
		return io.ReadAll(resp.Body)
	})
}

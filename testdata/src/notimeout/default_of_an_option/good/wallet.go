// Package wallet is silent: its callers may give a context as an option.
package wallet

import (
	"context"
	"net/http"
)

type Options struct{ ctx context.Context }

func WithContext(ctx context.Context) func(*Options) { return func(o *Options) { o.ctx = ctx } }

func (o *Options) context() context.Context {
	if o.ctx != nil {
		return o.ctx
	}
	return context.Background()
}

func Balance(options ...func(*Options)) (*http.Response, error) {
	o := new(Options)
	for _, option := range options {
		option(o)
	}
	req, err := http.NewRequestWithContext(o.context(), http.MethodGet, "https://wallet.example/balance", nil)
	if err != nil {
		return nil, err
	}
	return http.DefaultClient.Do(req)
}

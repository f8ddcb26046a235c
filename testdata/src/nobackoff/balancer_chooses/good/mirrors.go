// Package mirrors is silent: a balancer may give another address in each round.
package mirrors

import (
	"context"
	"net/http"
)

type Balancer interface{ Address() string }

func Fetch(ctx context.Context, client *http.Client, source Balancer) (err error) {
	for range 3 {
		if err = get(ctx, client, source.Address()); err == nil {
			break
		}
	}
	return err
}

func get(ctx context.Context, client *http.Client, address string) error {
	req, err := http.NewRequestWithContext(ctx, "GET", address, nil)
	if err == nil {
		_, err = client.Do(req)
	}
	return err
}

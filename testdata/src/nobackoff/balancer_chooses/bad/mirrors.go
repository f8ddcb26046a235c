// Package mirrors asks the configured address again at once.
package mirrors

import (
	"context"
	"net/http"
)

type Config interface{ Address() string }

func Fetch(ctx context.Context, client *http.Client, source Config) (err error) {
	for range 3 { // want `the GET request is tried up to 3 times by the loop`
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

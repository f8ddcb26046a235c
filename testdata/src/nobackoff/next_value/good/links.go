// Package links is silent: each round decodes the next link.
package links

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
)

func First(ctx context.Context, client *http.Client, links *json.Decoder) error {
	var link string
	for range 10 {
		if err := links.Decode(&link); err != nil {
			return err
		}
		if get(ctx, client, link) == nil {
			return nil
		}
	}
	return errors.New("no link works")
}

func get(ctx context.Context, client *http.Client, address string) error {
	req, err := http.NewRequestWithContext(ctx, "GET", address, nil)
	if err == nil {
		_, err = client.Do(req)
	}
	return err
}

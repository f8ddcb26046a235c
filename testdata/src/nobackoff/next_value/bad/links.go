// Package links follows one link again at once.
package links

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
)

func First(ctx context.Context, client *http.Client, links *json.Decoder) error {
	var link string
	if err := links.Decode(&link); err != nil {
		return err
	}
	for range 10 { // want `the GET request is tried up to 10 times by the loop`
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

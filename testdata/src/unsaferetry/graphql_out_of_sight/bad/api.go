// Package api always sends a mutation.
package api

import (
	"bytes"
	"encoding/json"
	"net/http"

	"github.com/avast/retry-go/v4"
)

func Run(client *http.Client, url, query string, vars map[string]any) error {
	body, err := json.Marshal(map[string]any{"query": "mutation { pay }", "variables": vars})
	if err != nil {
		return err
	}
	return retry.Do(func() error {
		_, err := client.Post(url, "application/json", bytes.NewReader(body)) // want `the POST request is tried up to 10 times by retry\.Do with`
		return err
	})
}

// Package api is silent: its callers say whether it reads or writes.
package api

import (
	"bytes"
	"encoding/json"
	"net/http"

	"github.com/avast/retry-go/v4"
)

func Run(client *http.Client, url, query string, vars map[string]any) error {
	body, err := json.Marshal(map[string]any{"query": query, "variables": vars})
	if err != nil {
		return err
	}
	return retry.Do(func() error {
		_, err := client.Post(url, "application/json", bytes.NewReader(body))
		return err
	})
}

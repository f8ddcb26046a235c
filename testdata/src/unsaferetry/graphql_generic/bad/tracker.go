// Package tracker retries a GraphQL mutation through a generic client.
package tracker

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"

	"github.com/cenkalti/backoff/v5"
)

type issue struct{ ID string }

func run[T any](ctx context.Context, hc *http.Client, doc string, vars map[string]any) (out T, err error) {
	body, err := json.Marshal(map[string]any{"query": doc, "variables": vars})
	if err != nil {
		return out, err
	}
	req, err := http.NewRequestWithContext(ctx, "POST", "https://tracker.example/graphql", bytes.NewReader(body))
	if err != nil {
		return out, err
	}
	resp, err := hc.Do(req)
	if err != nil {
		return out, err
	}
	defer resp.Body.Close()
	err = json.NewDecoder(resp.Body).Decode(&out)
	return out, err
}

func Issue(ctx context.Context, hc *http.Client, title string) (string, error) {
	const doc = `mutation($t: String!) { createIssue(title: $t) { id } }`
	got, err := backoff.Retry(ctx, func() (issue, error) {
		return run[issue](ctx, hc, doc, map[string]any{"t": title}) // want `POST /graphql.*\b3\b.*backoff\.Retry`
	}, backoff.WithMaxTries(3))
	return got.ID, err
}

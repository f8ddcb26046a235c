// Package gql is part of a tree that is silent: only the query is hedged; the mutation is sent once.
package gql

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/hedgepolicy"
)

type Client struct {
	Endpoint string
	HTTP     *http.Client
}

type Op struct {
	Query     string         `json:"query"`
	Variables map[string]any `json:"variables,omitempty"`
}

func (c *Client) Once(ctx context.Context, op Op) ([]byte, error) {
	raw, err := json.Marshal(op)
	if err != nil {
		return nil, err
	}
	req, err := http.NewRequestWithContext(ctx, "POST", c.Endpoint+"/graphql", bytes.NewReader(raw))
	if err != nil {
		return nil, err
	}
	resp, err := c.HTTP.Do(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	if resp.StatusCode != 200 {
		return nil, fmt.Errorf("graphql: %s", resp.Status)
	}
	return io.ReadAll(resp.Body)
}

func (c *Client) Fast(ctx context.Context, op Op) ([]byte, error) {
	hedge := hedgepolicy.NewBuilderWithDelay[[]byte](400 * time.Millisecond).WithMaxHedges(2).Build()
	return failsafe.With[[]byte](hedge).WithContext(ctx).GetWithExecution(func(e failsafe.Execution[[]byte]) ([]byte, error) {
		return c.Once(e.Context(), op)
	})
}

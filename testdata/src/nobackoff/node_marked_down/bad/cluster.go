// Package cluster asks the first node again at once.
package cluster

import (
	"context"
	"errors"
	"net/http"
)

type node struct {
	url  string
	down bool
}

type Cluster struct {
	client *http.Client
	nodes  []*node
}

func (c *Cluster) healthy() *node {
	for _, n := range c.nodes {
		if !n.down {
			return n
		}
	}
	return nil
}

func (c *Cluster) Get(ctx context.Context) error {
	for range 3 { // want `the GET request is tried up to 3 times by the loop`
		n := c.nodes[0]
		if n == nil {
			break
		}
		if get(ctx, c.client, n.url) == nil {
			return nil
		}
	}
	return errors.New("no node answers")
}

func get(ctx context.Context, client *http.Client, address string) error {
	req, err := http.NewRequestWithContext(ctx, "GET", address, nil)
	if err == nil {
		_, err = client.Do(req)
	}
	return err
}

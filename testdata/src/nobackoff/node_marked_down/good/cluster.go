// Package cluster is silent: each round takes a node that has not failed.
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
	for range 3 {
		n := c.healthy()
		if n == nil {
			break
		}
		if get(ctx, c.client, n.url) == nil {
			return nil
		}
		n.down = true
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

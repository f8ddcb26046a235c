// Package nodes is silent: it waits for the node that it has just created to show.
package nodes

import (
	"context"
	"time"

	"google.golang.org/grpc"
)

type Node struct{ Path string }

type TreeClient interface {
	ListNode(ctx context.Context, in *Node, opts ...grpc.CallOption) (*Node, error)
	CreateNode(ctx context.Context, in *Node, opts ...grpc.CallOption) (*Node, error)
	ReadNode(ctx context.Context, in *Node, opts ...grpc.CallOption) (*Node, error)
}

func retry(f func() error) (err error) {
	for range 3 {
		if err = f(); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func Open(ctx context.Context, tree TreeClient, node *Node) error {
	if _, err := tree.CreateNode(ctx, node); err != nil {
		return err
	}
	return retry(func() error {
		_, err := tree.ReadNode(ctx, node)
		return err
	})
}

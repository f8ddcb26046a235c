// Package nodes reads a node again whatever the answer was.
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
	for range 3 { // want `tree.ReadNode.*NotFound`
		if err = f(); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func Open(ctx context.Context, tree TreeClient, node *Node) error {
	if _, err := tree.ListNode(ctx, node); err != nil {
		return err
	}
	return retry(func() error {
		_, err := tree.ReadNode(ctx, node)
		return err
	})
}

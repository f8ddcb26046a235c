// Package trees is silent: it waits for the root of the tree that it has just set up.
package trees

import (
	"context"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

type Tree struct{ Name string }

type ForestClient interface {
	ListTrees(ctx context.Context, in *Tree, opts ...grpc.CallOption) (*Tree, error)
	InitTree(ctx context.Context, in *Tree, opts ...grpc.CallOption) (*Tree, error)
	GetRoot(ctx context.Context, in *Tree, opts ...grpc.CallOption) (*Tree, error)
}

func Root(ctx context.Context, forest ForestClient, tree *Tree) (root *Tree, err error) {
	if _, err := forest.InitTree(ctx, tree); err != nil {
		return nil, err
	}
	for range 3 {
		root, err = forest.GetRoot(ctx, tree)
		if code := status.Code(err); code != codes.Unavailable && code != codes.FailedPrecondition {
			break
		}
		time.Sleep(time.Second)
	}
	return root, err
}

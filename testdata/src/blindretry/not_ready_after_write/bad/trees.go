// Package trees asks again for a root that nothing is making.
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
	if _, err := forest.ListTrees(ctx, tree); err != nil {
		return nil, err
	}
	for range 3 { // want `forest\.GetRoot .* even after FailedPrecondition`
		root, err = forest.GetRoot(ctx, tree)
		if code := status.Code(err); code != codes.Unavailable && code != codes.FailedPrecondition {
			break
		}
		time.Sleep(time.Second)
	}
	return root, err
}

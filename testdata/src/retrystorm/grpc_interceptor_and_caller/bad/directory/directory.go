// Package directory is part of a tree that is reported: the caller and the connection's interceptor both repeat Unavailable.
package directory

import (
	"context"

	"example.com/cases/retrystorm/grpc_interceptor_and_caller/bad/mesh"
	"example.com/cases/retrystorm/grpc_interceptor_and_caller/bad/userpb"
	"github.com/avast/retry-go/v4"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

type Directory struct{ users userpb.UsersClient }

func New(target string) (*Directory, error) {
	c, err := mesh.Connect(target, userpb.NewUsersClient)
	if err != nil {
		return nil, err
	}
	return &Directory{users: c}, nil
}

func transient(err error) bool {
	switch status.Code(err) {
	case codes.Aborted, codes.Unavailable:
		return true
	}
	return false
}

func (d *Directory) Lookup(ctx context.Context, id string) (*userpb.User, error) {
	return retry.DoWithData(func() (*userpb.User, error) {
		return d.users.GetUser(ctx, &userpb.GetUserRequest{Id: id}) // want `d\.users\.GetUser is sent up to 4 × 3 = 12 times, because retry\.DoWithData repeats the failures of the loop in unary`
	}, retry.Attempts(4), retry.RetryIf(transient), retry.Context(ctx))
}

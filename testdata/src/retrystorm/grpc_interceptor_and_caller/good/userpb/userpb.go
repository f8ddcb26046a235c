// Package userpb is part of a tree that is silent: the caller passes a call option that the interceptor reads as a request not to retry.
package userpb

import (
	"context"

	"google.golang.org/grpc"
)

type GetUserRequest struct{ Id string }

type User struct{ Id, Email string }

type UsersClient interface {
	GetUser(ctx context.Context, in *GetUserRequest, opts ...grpc.CallOption) (*User, error)
}

type usersClient struct{ cc grpc.ClientConnInterface }

func NewUsersClient(cc grpc.ClientConnInterface) UsersClient { return &usersClient{cc} }

func (c *usersClient) GetUser(ctx context.Context, in *GetUserRequest, opts ...grpc.CallOption) (*User, error) {
	out := new(User)
	err := c.cc.Invoke(ctx, "/users.v1.Users/GetUser", in, out, opts...)
	if err != nil {
		return nil, err
	}
	return out, nil
}

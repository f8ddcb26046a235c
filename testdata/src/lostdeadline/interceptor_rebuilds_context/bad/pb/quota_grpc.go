// Package pb is part of a tree that is reported: the tenant interceptor rebuilds the context from Background, dropping the deadline that the caller and the chain set.
package pb

import (
	"context"

	"google.golang.org/grpc"
)

type GetQuotaRequest struct{ Id string }
type GetQuotaResponse struct{ Value string }

const Quota_GetQuota_FullMethodName = "/shop.v1.Quota/GetQuota"

type QuotaClient interface {
	GetQuota(ctx context.Context, in *GetQuotaRequest, opts ...grpc.CallOption) (*GetQuotaResponse, error)
}

type quotaClient struct{ cc grpc.ClientConnInterface }

func NewQuotaClient(cc grpc.ClientConnInterface) QuotaClient { return &quotaClient{cc} }

func (c *quotaClient) GetQuota(ctx context.Context, in *GetQuotaRequest, opts ...grpc.CallOption) (*GetQuotaResponse, error) {
	cOpts := append([]grpc.CallOption{grpc.StaticMethod()}, opts...)
	out := new(GetQuotaResponse)
	err := c.cc.Invoke(ctx, Quota_GetQuota_FullMethodName, in, out, cOpts...)
	if err != nil {
		return nil, err
	}
	return out, nil
}

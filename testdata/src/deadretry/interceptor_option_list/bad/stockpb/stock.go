// Package stockpb is part of a tree that is reported: neither the shared option list, the caller's extras nor the call holds WithMax, so the interceptor is off.
package stockpb

import (
	"context"

	"google.golang.org/grpc"
)

type GetStockRequest struct{ Sku string }

type GetStockResponse struct{ Units int64 }

const Stock_GetStock_FullMethodName = "/stock.v1.Stock/GetStock"

type StockClient interface {
	GetStock(ctx context.Context, in *GetStockRequest, opts ...grpc.CallOption) (*GetStockResponse, error)
}

type stockClient struct{ cc grpc.ClientConnInterface }

func NewStockClient(cc grpc.ClientConnInterface) StockClient { return &stockClient{cc} }

func (c *stockClient) GetStock(ctx context.Context, in *GetStockRequest, opts ...grpc.CallOption) (*GetStockResponse, error) {
	cOpts := append([]grpc.CallOption{grpc.StaticMethod()}, opts...)
	out := new(GetStockResponse)
	err := c.cc.Invoke(ctx, Stock_GetStock_FullMethodName, in, out, cOpts...)
	if err != nil {
		return nil, err
	}
	return out, nil
}

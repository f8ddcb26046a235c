// Package stock is part of a tree that is reported: neither the shared option list, the caller's extras nor the call holds WithMax, so the interceptor is off.
package stock

import (
	"context"
	"time"

	"example.com/cases/deadretry/interceptor_option_list/bad/dial"
	"example.com/cases/deadretry/interceptor_option_list/bad/stockpb"
	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/retry"
	"google.golang.org/grpc"
)

type Service struct {
	api      stockpb.StockClient
	callOpts []grpc.CallOption
}

func New(target string) (*Service, error) {
	conn, err := dial.Open(target, retry.WithPerRetryTimeout(time.Second)) // want `the go-grpc-middleware retry never repeats s\.api\.GetStock: its number of attempts is not set`
	if err != nil {
		return nil, err
	}
	return &Service{api: stockpb.NewStockClient(conn), callOpts: []grpc.CallOption{grpc.WaitForReady(false)}}, nil
}

func (s *Service) Units(ctx context.Context, sku string) (*stockpb.GetStockResponse, error) {
	return s.api.GetStock(ctx, &stockpb.GetStockRequest{Sku: sku}, s.callOpts...)
}

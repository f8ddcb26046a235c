// Package stock is part of a tree that is silent: the importer passes WithMax among the extras.
package stock

import (
	"context"
	"time"

	"example.com/cases/deadretry/interceptor_option_list/good/dial"
	"example.com/cases/deadretry/interceptor_option_list/good/stockpb"
	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/retry"
	"google.golang.org/grpc"
)

type Service struct {
	api      stockpb.StockClient
	callOpts []grpc.CallOption
}

func New(target string) (*Service, error) {
	conn, err := dial.Open(target, retry.WithMax(4), retry.WithPerRetryTimeout(time.Second))
	if err != nil {
		return nil, err
	}
	return &Service{api: stockpb.NewStockClient(conn), callOpts: []grpc.CallOption{grpc.WaitForReady(false)}}, nil
}

func (s *Service) Units(ctx context.Context, sku string) (*stockpb.GetStockResponse, error) {
	return s.api.GetStock(ctx, &stockpb.GetStockRequest{Sku: sku}, s.callOpts...)
}

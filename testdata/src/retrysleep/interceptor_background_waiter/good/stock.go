// Package stock is part of a tree that is silent: the waiter is built with the call's context.
package stock

import (
	"context"
	"time"

	"example.com/cases/retrysleep/interceptor_background_waiter/good/stockpb"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/status"
)

type waiter struct {
	ctx context.Context
	gap time.Duration
}

func newWaiter(ctx context.Context) *waiter { return &waiter{ctx: ctx, gap: 200 * time.Millisecond} }

func (w *waiter) next() error {
	select {
	case <-w.ctx.Done():
		return w.ctx.Err()
	case <-time.After(w.gap):
		w.gap *= 2
		return nil
	}
}

func retryUnavailable(ctx context.Context, method string, req, reply any, cc *grpc.ClientConn, invoker grpc.UnaryInvoker, opts ...grpc.CallOption) error {
	w := newWaiter(ctx)
	for left := 4; ; left-- {
		err := invoker(ctx, method, req, reply, cc, opts...)
		if status.Code(err) != codes.Unavailable || left == 0 {
			return err
		}
		if err := w.next(); err != nil {
			return err
		}
	}
}

func Units(ctx context.Context, target, sku string) (*stockpb.GetStockResponse, error) {
	conn, err := grpc.NewClient(target, grpc.WithTransportCredentials(insecure.NewCredentials()), grpc.WithUnaryInterceptor(retryUnavailable))
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	return stockpb.NewStockClient(conn).GetStock(ctx, &stockpb.GetStockRequest{Sku: sku})
}

// Package peers is fine: the second chain option appends the limiter inside the retry.
package peers

import (
	"context"

	grpcretry "github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/retry"
	"golang.org/x/time/rate"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
)

type throttle struct{ lim *rate.Limiter }

func (t throttle) intercept(ctx context.Context, method string, req, reply any, cc *grpc.ClientConn, next grpc.UnaryInvoker, opts ...grpc.CallOption) error {
	if err := t.lim.Wait(ctx); err != nil {
		return err
	}
	return next(ctx, method, req, reply, cc, opts...)
}

func Dial(target string) (*grpc.ClientConn, error) {
	t := throttle{lim: rate.NewLimiter(50, 10)}
	return grpc.NewClient(target,
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithChainUnaryInterceptor(grpcretry.UnaryClientInterceptor(grpcretry.WithMax(3))),
		grpc.WithChainUnaryInterceptor(t.intercept),
	)
}

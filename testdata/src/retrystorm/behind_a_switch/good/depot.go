// Package depot is silent: nothing shows that its dependency's switch is on.
package depot

import (
	"context"
	"time"

	"example.com/parcels/wire"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

func Stock(ctx context.Context, target string, patient bool) error {
	conn, err := wire.Dial(target, patient)
	if err != nil {
		return err
	}
	defer conn.Close()
	for range 4 {
		err = conn.Invoke(ctx, "/depot.v1.Depot/GetStock", target, new(string))
		if status.Code(err) != codes.Unavailable {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

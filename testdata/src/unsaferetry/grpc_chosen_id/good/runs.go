// Package runs is silent: it chooses the id of the run before the retry.
package runs

import (
	"context"
	"time"

	"google.golang.org/grpc"
)

type CreateRunRequest struct{ ProjectId, RunId string }

type RunsClient interface {
	CreateRun(ctx context.Context, in *CreateRunRequest, opts ...grpc.CallOption) (*CreateRunRequest, error)
}

func Start(ctx context.Context, runs RunsClient, id string) (err error) {
	for range 3 {
		if _, err = runs.CreateRun(ctx, &CreateRunRequest{RunId: id}); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

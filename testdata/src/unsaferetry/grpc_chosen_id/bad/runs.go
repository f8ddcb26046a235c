// Package runs creates a run that the server names.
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
		if _, err = runs.CreateRun(ctx, &CreateRunRequest{ProjectId: id}); err == nil { // want `runs.CreateRun is tried up to 3 times`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

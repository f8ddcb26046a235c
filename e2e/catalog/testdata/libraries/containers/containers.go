// Package containers keeps Docker's client or a stand-in for it in one field.
package containers

import (
	"context"

	"github.com/docker/docker/api/types/container"
	"github.com/docker/docker/client"
)

type idle struct{ client.APIClient }

func (*idle) ContainerInspect(context.Context, string) (container.InspectResponse, error) {
	return container.InspectResponse{}, nil
}

type Runtime struct{ docker client.APIClient }

func NewIdle() *Runtime { return &Runtime{docker: &idle{}} }

func New() (*Runtime, error) {
	docker, err := client.NewClientWithOpts(client.FromEnv)
	return &Runtime{docker: docker}, err
}

func (r *Runtime) Inspect(ctx context.Context, id string) (err error) {
	for range 3 { // want "nobackoff: r.docker.ContainerInspect"
		if _, err = r.docker.ContainerInspect(ctx, id); err == nil {
			break
		}
	}
	return err
}

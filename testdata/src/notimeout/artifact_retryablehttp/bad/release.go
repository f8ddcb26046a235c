// Package release fetches bundles through a retrying client that has no timeout.
// A stalled download never fails, so it is never retried and the worker is lost.
// https://github.com/fluxcd/helm-controller/pull/1464
package release

import (
	"context"
	"fmt"

	"example.com/cases/notimeout/artifact_retryablehttp/bad/internal/artifact"
)

type Installer struct {
	Retries int
	Apply   func(name string, bundle []byte) error
}

func (in *Installer) Install(ctx context.Context, name, location string) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	bundle, err := artifact.Download(artifact.NewClient(in.Retries), location) // want `GET.*artifact\.NewClient`
	if err != nil {
		return fmt.Errorf("release %s: %w", name, err)
	}
	return in.Apply(name, bundle)
}

// Command operator hands its shutdown context, which has no deadline, down to a
// client with no timeout, so an unreachable catalog blocks the reconcile loop.
// Adapted from https://github.com/stolostron/multiclusterhub-operator/pull/4477
package main

import (
	"context"
	"log/slog"
	"os"
	"os/signal"
	"syscall"
	"time"

	"example.com/cases/notimeout/reconcile_signal_context/bad/internal/catalog"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	tick := time.NewTicker(time.Minute)
	defer tick.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-tick.C:
			reconcile(ctx, os.Getenv("CATALOG_URL"))
		}
	}
}

func reconcile(ctx context.Context, base string) {
	found, err := catalog.Has(ctx, base, "engine") // want `HEAD /packages/engine.*catalog\.Has.*context\.Background\(\)`
	if err != nil {
		slog.Error("catalog lookup", "err", err)
		return
	}
	slog.Info("reconciled", "available", found)
}

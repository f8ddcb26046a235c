// Package app is part of a tree that is reported: the generic queue pushes through a universal client with default retries.
package app

import (
	"context"
	"fmt"

	"example.com/cases/hiddenretry/universal_options/bad/workq"
	"github.com/redis/go-redis/v9"
)

type Print struct{ Order, Printer string }

type App struct{ labels *workq.Queue[Print] }

func New(ctx context.Context, addr, password string) (*App, error) {
	opts := &redis.UniversalOptions{Addrs: []string{addr}, ContextTimeoutEnabled: true}
	if password != "" {
		opts.Password = password
	}
	opts.MinRetryBackoff = -1
	rdb := redis.NewClient(opts.Simple())
	if err := rdb.Ping(ctx).Err(); err != nil {
		return nil, fmt.Errorf("redis: %w", err)
	}
	return &App{labels: workq.New[Print](rdb, "labels")}, nil
}

func (a *App) Packed(ctx context.Context, order, printer string) error {
	return a.labels.Push(ctx, Print{Order: order, Printer: printer}) // want `q\.rdb\.RPush is tried up to 4 times by the go-redis retry`
}

// Package shop is silent: the helper gives the command more time than the query.
package shop

import (
	"context"
	"database/sql"
	"time"

	"github.com/afex/hystrix-go/hystrix"
)

func init() { configure("ping", hystrix.CommandConfig{Timeout: 31_000}) }

func configure(name string, config hystrix.CommandConfig) { hystrix.ConfigureCommand(name, config) }

func Check(ctx context.Context, db *sql.DB) error {
	return hystrix.DoC(ctx, "ping", func(ctx context.Context) error {
		ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
		defer cancel()
		return db.PingContext(ctx)
	}, nil)
}

// Package shop configures its hystrix command through a helper, and leaves it the
// default of one second.
package shop

import (
	"context"
	"database/sql"
	"time"

	"github.com/afex/hystrix-go/hystrix"
)

func init() { configure("ping", hystrix.CommandConfig{MaxConcurrentRequests: 20}) }

func configure(name string, config hystrix.CommandConfig) { hystrix.ConfigureCommand(name, config) }

func Check(ctx context.Context, db *sql.DB) error {
	return hystrix.DoC(ctx, "ping", func(ctx context.Context) error {
		ctx, cancel := context.WithTimeout(ctx, 30*time.Second) // want `\b30s.*\b1s`
		defer cancel()
		return db.PingContext(ctx)
	}, nil)
}

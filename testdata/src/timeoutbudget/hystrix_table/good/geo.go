// Package geo is silent: the duration is converted to milliseconds.
package geo

import (
	"cmp"
	"context"
	"database/sql"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/afex/hystrix-go/hystrix"
)

const (
	command     = "geo.lookup"
	lookupLimit = 2 * time.Second
)

type Locator struct {
	db       *sql.DB
	degraded atomic.Int64
}

func New(db *sql.DB, workers int) *Locator {
	hystrix.Configure(map[string]hystrix.CommandConfig{
		command: {
			Timeout:               int(lookupLimit / time.Millisecond),
			MaxConcurrentRequests: cmp.Or(workers, 50),
			ErrorPercentThreshold: 30,
			SleepWindow:           5000,
		},
	})
	return &Locator{db: db}
}

func (l *Locator) Country(ctx context.Context, ip string) string {
	found := make(chan string, 1)
	errs := hystrix.GoC(ctx, command, func(ctx context.Context) error {
		ctx, cancel := context.WithTimeout(ctx, lookupLimit)
		defer cancel()
		var code string
		if err := l.db.QueryRowContext(ctx, "SELECT country FROM ranges WHERE block >>= $1", ip).Scan(&code); err != nil {
			return err
		}
		found <- code
		return nil
	}, nil)
	select {
	case code := <-found:
		return code
	case err := <-errs:
		slog.Warn("geo lookup", "err", err, "degraded", l.degraded.Add(1))
		return "ZZ"
	}
}

// Package columns uses ClickHouse.
package columns

import (
	"context"

	"github.com/ClickHouse/clickhouse-go/v2/lib/driver"
	"github.com/avast/retry-go/v4"
)

func Count(ctx context.Context, conn driver.Conn) (n uint64, err error) {
	for range 3 { // want "nobackoff: conn.QueryRow"
		if err = conn.QueryRow(ctx, "SELECT count() FROM spans").Scan(&n); err == nil {
			break
		}
	}
	return n, err
}

// The server may drop a block that it has seen.
func Insert(ctx context.Context, conn driver.Conn, name string) error {
	return retry.Do(func() error { return conn.Exec(ctx, "INSERT INTO spans (name) VALUES (?)", name) }, retry.Context(ctx))
}

// Package replicas connects to the same database again at once.
package replicas

import (
	"context"
	"database/sql"
	"errors"
)

func Connect(ctx context.Context, hosts []string) (*sql.DB, error) {
	for i := 0; i < 3; i++ { // want `Ping.*\b3\b.*Connect`
		db, err := sql.Open("postgres", "host="+hosts[0]+" dbname=shop")
		if err != nil {
			return nil, err
		}
		if err := db.PingContext(ctx); err == nil {
			return db, nil
		}
		db.Close()
	}
	return nil, errors.New("no database")
}

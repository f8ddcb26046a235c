// Package replicas is silent: each round's data source names the next host.
package replicas

import (
	"context"
	"database/sql"
	"errors"
)

func Connect(ctx context.Context, hosts []string) (*sql.DB, error) {
	for i := 0; i < 3; i++ {
		db, err := sql.Open("postgres", "host="+hosts[i]+" dbname=shop")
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

// Package sink writes synced rows to MongoDB.
//
// InsertMany is retried after network errors and the driver picks new ids each
// time, so rows that were already stored are stored again.
//
// Hazard described in: https://github.com/cloudquery/cloudquery/pull/22705
package sink

import (
	"context"
	"time"

	"github.com/avast/retry-go/v5"
	"go.mongodb.org/mongo-driver/v2/mongo"
)

type Row struct {
	Source string `bson:"source"`
	Value  string `bson:"value"`
}

type Sink struct{ db *mongo.Database }

func (s *Sink) Write(ctx context.Context, table string, rows []Row) error {
	coll := s.db.Collection(table)
	return s.guarded(ctx, func() error {
		_, err := coll.InsertMany(ctx, rows) // want `coll\.InsertMany.*\b5\b.*avast/retry-go`
		return err
	})
}

func (s *Sink) guarded(ctx context.Context, write func() error) error {
	return retry.New(
		retry.Context(ctx),
		retry.Attempts(5),
		retry.Delay(200*time.Millisecond),
		retry.RetryIf(func(err error) bool {
			return mongo.IsNetworkError(err) || mongo.IsTimeout(err)
		}),
	).Do(write)
}

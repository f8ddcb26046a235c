// Package settings is silent: each round reads the next message.
package settings

import (
	"context"
	"database/sql"
	"errors"

	"github.com/segmentio/kafka-go"
)

func First(ctx context.Context, reader *kafka.Reader, db *sql.DB) error {
	for range 10 {
		message, err := reader.ReadMessage(ctx)
		if err != nil {
			return err
		}
		if _, err := db.ExecContext(ctx, "UPDATE settings SET value = $1", message.Value); err == nil {
			return nil
		}
	}
	return errors.New("nothing was stored")
}

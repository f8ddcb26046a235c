// Package settings stores one message again at once.
package settings

import (
	"context"
	"database/sql"
	"errors"

	"github.com/segmentio/kafka-go"
)

func First(ctx context.Context, reader *kafka.Reader, db *sql.DB) error {
	message, err := reader.ReadMessage(ctx)
	if err != nil {
		return err
	}
	for range 10 { // want `UPDATE settings is tried up to 10 times by the loop in`
		if _, err := db.ExecContext(ctx, "UPDATE settings SET value = $1", message.Value); err == nil {
			return nil
		}
	}
	return errors.New("nothing was stored")
}

// Package pay stores a key, and sends the new one whatever was there.
package pay

import (
	"context"
	"database/sql"
	"github.com/google/uuid"
	"time"
)

type Gateway interface {
	Charge(ctx context.Context, idempotencyKey, card string) error
}

func once(ctx context.Context, db *sql.DB, gw Gateway, o string) error {
	key := uuid.NewString()
	if err := db.QueryRowContext(ctx, "UPDATE orders SET pay_key = COALESCE(pay_key, $2) WHERE id = $1 RETURNING pay_key", o, key).Err(); err != nil {
		return err
	}
	return gw.Charge(ctx, key, o)
}

func Pay(ctx context.Context, db *sql.DB, gw Gateway, o string) error {
	var err error
	for attempt := range 3 {
		if err = once(ctx, db, gw, o); err == nil { // want `gw\.Charge is tried up to 3 times by the loop in Pay`
			return nil
		}
		time.Sleep(time.Second << attempt)
	}
	return err
}

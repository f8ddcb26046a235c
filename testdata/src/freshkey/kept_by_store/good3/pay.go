// Package pay is silent: the row keeps the first key.
package pay

import (
	"context"
	"github.com/google/uuid"
	"gorm.io/gorm"
	"time"
)

type Gateway interface {
	Charge(ctx context.Context, idempotencyKey, card string) error
}

type Intent struct{ Order, Key string }

func once(ctx context.Context, db *gorm.DB, gw Gateway, o string) error {
	in := Intent{Order: o, Key: uuid.NewString()}
	if err := db.Where("order_id = ?", o).FirstOrCreate(&in).Error; err != nil {
		return err
	}
	return gw.Charge(ctx, in.Key, o)
}

func Pay(ctx context.Context, db *gorm.DB, gw Gateway, o string) error {
	var err error
	for attempt := range 3 {
		if err = once(ctx, db, gw, o); err == nil {
			return nil
		}
		time.Sleep(time.Second << attempt)
	}
	return err
}

// Package orders is silent: a hook fills in the id, which the row then keeps.
package orders

import (
	"cmp"

	"github.com/avast/retry-go/v4"
	"github.com/google/uuid"
	"gorm.io/gorm"
)

type Base struct{ ID string }

func (b *Base) BeforeCreate(*gorm.DB) error {
	b.ID = cmp.Or(b.ID, uuid.NewString())
	return nil
}

type Order struct {
	Base
	Customer string
}

func Open(db *gorm.DB, customer string) error {
	order := &Order{Customer: customer}
	return retry.Do(func() error { return db.Create(order).Error })
}

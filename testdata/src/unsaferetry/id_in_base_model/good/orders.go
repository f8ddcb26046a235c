// Package orders is silent: the id, in an embedded struct, is fixed before the retry.
package orders

import (
	"github.com/avast/retry-go/v4"
	"github.com/google/uuid"
	"gorm.io/gorm"
)

type Base struct{ ID string }

type Order struct {
	Base
	Customer string
}

func Open(db *gorm.DB, customer string) error {
	order := &Order{Base: Base{ID: uuid.NewString()}, Customer: customer}
	return retry.Do(func() error { return db.Create(order).Error })
}

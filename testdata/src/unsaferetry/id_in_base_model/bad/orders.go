// Package orders leaves the id to the database.
package orders

import (
	"github.com/avast/retry-go/v4"
	"gorm.io/gorm"
)

type Base struct{ ID string }

type Order struct {
	Base
	Customer string
}

func Open(db *gorm.DB, customer string) error {
	order := &Order{Customer: customer}
	return retry.Do(func() error { return db.Create(order).Error }) // want `db\.Create is tried up to 10 times by retry\.Do with no idempotency`
}

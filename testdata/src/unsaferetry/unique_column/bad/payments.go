// Package payments inserts a new row in each attempt.
package payments

import (
	"github.com/avast/retry-go/v4"
	"gorm.io/gorm"
)

type Payment struct {
	gorm.Model
	Order string `gorm:"index"`
}

func Add(db *gorm.DB, order string) error {
	return retry.Do(func() error { return db.Create(&Payment{Order: order}).Error }) // want `db\.Create is tried up to 10 times by retry\.Do with no idempotency`
}

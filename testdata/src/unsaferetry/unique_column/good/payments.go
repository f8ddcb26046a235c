// Package payments is silent: a repeat fails on the unique column.
package payments

import (
	"github.com/avast/retry-go/v4"
	"gorm.io/gorm"
)

type Payment struct {
	gorm.Model
	Order string `gorm:"uniqueIndex"`
}

func Add(db *gorm.DB, order string) error {
	return retry.Do(func() error { return db.Create(&Payment{Order: order}).Error })
}

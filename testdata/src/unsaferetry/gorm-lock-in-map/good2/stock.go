// Package stock is silent: the update changes the version that its struct tests.
package stock

import (
	"time"

	"gorm.io/gorm"
)

type Item struct{ ID, Version, Count int }

func Add(db *gorm.DB, item Item, n int) error {
	return again(func() error {
		return db.Model(&Item{}).Where(&Item{ID: item.ID, Version: item.Version}).
			Updates(map[string]any{"count": gorm.Expr("count + ?", n), "version": item.Version + 1}).Error
	})
}

func again(fn func() error) (err error) {
	for range 3 {
		if err = fn(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}

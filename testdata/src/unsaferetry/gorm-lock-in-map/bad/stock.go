// Package stock adds to a count whatever its version is.
package stock

import (
	"time"

	"gorm.io/gorm"
)

type Item struct{ ID, Version, Count int }

func Add(db *gorm.DB, item Item, n int) error {
	return again(func() error {
		return db.Model(&Item{}).Where(map[string]any{"id": item.ID}).
			Updates(map[string]any{"count": gorm.Expr("count + ?", n), "version": item.Version + 1}).Error // want `DB\.Updates is tried up to 3 times by the loop in again`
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

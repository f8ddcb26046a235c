// Package oldgorm uses the first version of gorm.
package oldgorm

import (
	"github.com/avast/retry-go/v4"
	"github.com/jinzhu/gorm"
)

type Order struct{ ID, Item string }

func Place(db *gorm.DB, item string) error {
	return retry.Do(func() error { return db.Create(&Order{Item: item}).Error }) // want "unsaferetry: "
}

// A repeat meets the row's id.
func PlaceWithID(db *gorm.DB, id, item string) error {
	return retry.Do(func() error { return db.Create(&Order{ID: id, Item: item}).Error })
}

func Count(db *gorm.DB, order *Order) error {
	return retry.Do(func() error {
		return db.Model(order).Updates(map[string]any{"views": gorm.Expr("views + 1")}).Error // want "unsaferetry: "
	})
}

// A repeat finds no row of that version.
func CountOnce(db *gorm.DB, order *Order, version int) error {
	return retry.Do(func() error {
		return db.Model(order).Where("version = ?", version).Updates(map[string]any{"version": gorm.Expr("version + 1")}).Error
	})
}

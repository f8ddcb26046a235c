// Package embedded uses gorm on SQLite, where no reply can be lost, and on a database that is out of sight.
package embedded

import (
	"github.com/avast/retry-go/v4"
	"gorm.io/driver/sqlite"
	"gorm.io/gorm"
)

type Note struct{ Text string }

func Local(text string) error {
	db, err := gorm.Open(sqlite.Open("notes.db"))
	if err != nil {
		return err
	}
	return retry.Do(func() error { return db.Create(&Note{text}).Error })
}

func Remote(dialector gorm.Dialector, text string) error {
	db, err := gorm.Open(dialector)
	if err != nil {
		return err
	}
	return retry.Do(func() error { return db.Create(&Note{text}).Error }) // want "unsaferetry: "
}

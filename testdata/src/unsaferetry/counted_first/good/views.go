// Package views is silent: each attempt counts the rows before it adds one.
package views

import (
	"github.com/avast/retry-go/v4"
	"gorm.io/gorm"
)

type Favourite struct {
	ID   int
	User string
}

func Add(db *gorm.DB, user string) error {
	var known int64
	count := func() error { return db.Table("users").Where("name = ?", user).Count(&known).Error }
	if err := count(); err != nil || known == 0 {
		return err
	}
	return retry.Do(func() error {
		var added int64
		if err := db.Model(&Favourite{}).Where("user = ?", user).Count(&added).Error; err != nil || added > 0 {
			return err
		}
		return db.Create(&Favourite{User: user}).Error
	}, retry.Attempts(3))
}

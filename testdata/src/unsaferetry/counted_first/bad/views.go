// Package views repeats an insert that a count has led it to.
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
		return db.Create(&Favourite{User: user}).Error // want `is tried up to 3 times by retry.Do`
	}, retry.Attempts(3))
}

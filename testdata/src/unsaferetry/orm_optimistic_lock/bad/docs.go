// Package docs raises the version whatever it is.
package docs

import (
	"context"
	"gorm.io/gorm"
	"time"
)

func Save(ctx context.Context, db *gorm.DB, id, v int) error {
	var err error
	for attempt := range 3 {
		if err = db.Table("docs").Where("id = ? AND owner = ?", id, v).Update("version", gorm.Expr("version + 1")).Error; err == nil { // want `DB\.Update is tried up to 3 times by the loop in Save`
			return nil
		}
		time.Sleep(time.Second << attempt)
	}
	return err
}

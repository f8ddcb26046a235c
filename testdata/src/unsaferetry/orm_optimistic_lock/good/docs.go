// Package docs is silent: the update falsifies its own condition.
package docs

import (
	"context"
	"gorm.io/gorm"
	"time"
)

func Save(ctx context.Context, db *gorm.DB, id, v int) error {
	var err error
	for attempt := range 3 {
		if err = db.Table("docs").Where("id = ? AND version = ?", id, v).Update("version", gorm.Expr("version + 1")).Error; err == nil {
			return nil
		}
		time.Sleep(time.Second << attempt)
	}
	return err
}

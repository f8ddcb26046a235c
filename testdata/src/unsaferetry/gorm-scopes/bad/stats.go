// Package stats has a scope that only chooses the table.
package stats

import (
	"context"
	"time"

	"gorm.io/gorm"
)

type Stat struct {
	Name  string
	Value int
}

func scope(db *gorm.DB) *gorm.DB { return db.Table("daily_stats") }

func Save(ctx context.Context, db *gorm.DB, name string) error {
	return withRetry(func() error { return db.WithContext(ctx).Scopes(scope).Create(&Stat{Name: name}).Error }) // want `DB\.Create is tried up to 3 times by the loop in withRetry`
}

func withRetry(attempt func() error) (err error) {
	for range 3 {
		if err = attempt(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}

// Package stats is silent: a scope makes the insert an upsert.
package stats

import (
	"context"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

type Stat struct {
	Name  string
	Value int
}

func scope(db *gorm.DB) *gorm.DB { return db.Clauses(clause.OnConflict{UpdateAll: true}) }

func Save(ctx context.Context, db *gorm.DB, name string) error {
	return withRetry(func() error { return db.WithContext(ctx).Scopes(scope).Create(&Stat{Name: name}).Error })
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

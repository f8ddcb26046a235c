// Package users drops the session that WithContext returns.
package users

import (
	"context"
	"time"

	"gorm.io/gorm"
)

type User struct {
	ID   uint
	Name string
}

type Repo struct{ db *gorm.DB }

func (r *Repo) Named(ctx context.Context, name string) ([]User, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	tx := r.db
	tx.WithContext(ctx) // want `tx\.WithContext.*dropped`
	var out []User
	err := tx.Where("name = ?", name).Find(&out).Error
	return out, err
}

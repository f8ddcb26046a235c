// Package stock sets stock to a value, which is safe to repeat.
package stock

import (
	"context"

	"golang.org/x/sync/errgroup"
	"gorm.io/gorm"

	"example.com/cases/unsaferetry/gorm_in_errgroup/good/try"
)

func Apply(ctx context.Context, db *gorm.DB, counts map[string]int) error {
	g, ctx := errgroup.WithContext(ctx)
	for sku, n := range counts {
		g.Go(func() error {
			_, err := try.Value(3, func() (int64, error) {
				res := db.WithContext(ctx).Table("stock").Where("sku = ?", sku).Update("qty", n)
				return res.RowsAffected, res.Error
			})
			return err
		})
	}
	return g.Wait()
}

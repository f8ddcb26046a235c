// Package stock decrements stock under a generic retry helper in each goroutine.
package stock

import (
	"context"

	"golang.org/x/sync/errgroup"
	"gorm.io/gorm"

	"example.com/cases/unsaferetry/gorm_in_errgroup/bad/try"
)

func Apply(ctx context.Context, db *gorm.DB, counts map[string]int) error {
	g, ctx := errgroup.WithContext(ctx)
	for sku, n := range counts {
		g.Go(func() error {
			_, err := try.Value(3, func() (int64, error) {
				res := db.WithContext(ctx).Table("stock").Where("sku = ?", sku).Update("qty", gorm.Expr("qty - ?", n)) // want `Update.*\b3\b.*Value`
				return res.RowsAffected, res.Error
			})
			return err
		})
	}
	return g.Wait()
}

// Package banner is fine: the fallback is outermost.
package banner

import (
	"context"
	"database/sql"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/circuitbreaker"
	"github.com/failsafe-go/failsafe-go/fallback"
)

type Service struct {
	db *sql.DB
	ex failsafe.Executor[string]
}

func New(db *sql.DB) *Service {
	cb := circuitbreaker.NewBuilder[string]().WithFailureThreshold(5).Build()
	fb := fallback.NewWithResult("Welcome")
	return &Service{db: db, ex: failsafe.With[string](fb).Compose(cb)}
}

func (s *Service) Text(ctx context.Context) (string, error) {
	return s.ex.WithContext(ctx).Get(func() (text string, err error) {
		err = s.db.QueryRowContext(ctx, "SELECT text FROM banner").Scan(&text)
		return text, err
	})
}

// Package layers holds decorators, in no order.
package layers

import (
	"database/sql"

	"github.com/avast/retry-go/v4"
	"github.com/sony/gobreaker/v2"
)

type Store interface{ Drop(id string) error }

type SQL struct{ DB *sql.DB }

func (s SQL) Drop(id string) error {
	_, err := s.DB.Exec("DELETE FROM carts WHERE id = $1", id)
	return err
}

type retrying struct{ next Store }

func WithRetry(next Store) Store { return retrying{next} }

func (r retrying) Drop(id string) error {
	return retry.Do(func() error { return r.next.Drop(id) })
}

var breaker = gobreaker.NewCircuitBreaker[any](gobreaker.Settings{})

type breaking struct{ next Store }

func WithBreaker(next Store) Store { return breaking{next} }

func (b breaking) Drop(id string) error {
	_, err := breaker.Execute(func() (any, error) { return nil, b.next.Drop(id) })
	return err
}

// Package reports hands over bytes, which are sent afresh.
package reports

import (
	"context"

	"github.com/go-resty/resty/v2"
)

type Store struct{ rc *resty.Client }

func New(base string) *Store {
	return &Store{rc: resty.New().SetBaseURL(base).SetRetryCount(2)}
}

func (s *Store) Save(ctx context.Context, name string, csv []byte) error {
	_, err := s.rc.R().SetContext(ctx).SetBody(csv).Put("/reports/" + name)
	return err
}

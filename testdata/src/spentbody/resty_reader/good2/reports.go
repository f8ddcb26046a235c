// Package reports hands a reader to a client that does not retry.
package reports

import (
	"bytes"
	"context"

	"github.com/go-resty/resty/v2"
)

type Store struct{ rc *resty.Client }

func New(base string) *Store {
	return &Store{rc: resty.New().SetBaseURL(base)}
}

func (s *Store) Save(ctx context.Context, name string, csv []byte) error {
	_, err := s.rc.R().SetContext(ctx).SetBody(bytes.NewReader(csv)).Put("/reports/" + name)
	return err
}

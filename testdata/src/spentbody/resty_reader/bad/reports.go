// Package reports hands a reader to a retrying client, which sends it empty the
// second time.
package reports

import (
	"bytes"
	"context"

	"github.com/go-resty/resty/v2"
)

type Store struct{ rc *resty.Client }

func New(base string) *Store {
	return &Store{rc: resty.New().SetBaseURL(base).SetRetryCount(2)}
}

func (s *Store) Save(ctx context.Context, name string, csv []byte) error {
	_, err := s.rc.R().SetContext(ctx).SetBody(bytes.NewReader(csv)).Put("/reports/" + name) // want `PUT /reports/….*\b3\b.*resty`
	return err
}

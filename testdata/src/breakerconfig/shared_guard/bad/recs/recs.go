// Package recs is part of a tree that is reported: no path turns the breaker's error into a normal result.
package recs

import (
	"context"
	"fmt"

	"example.com/cases/breakerconfig/shared_guard/bad/catalog"
	"example.com/cases/breakerconfig/shared_guard/bad/guard"
)

type Service struct {
	api *catalog.Client
	g   *guard.Guard[catalog.Item]
}

func New(base string) *Service {
	return &Service{api: catalog.New(base), g: guard.New[catalog.Item]("recs")}
}

func (s *Service) Top(ctx context.Context, id string) (it catalog.Item, err error) {

	it, err = s.g.Do(func() (catalog.Item, error) { return s.api.Get(ctx, id) }) // want `the gobreaker breaker has no fallback`
	if err != nil {
		return catalog.Item{}, fmt.Errorf("recs: %w", err)
	}
	return it, nil
}

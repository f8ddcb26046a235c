// Package recs is part of a tree that is silent: a deferred call replaces a rejection with a default item.
package recs

import (
	"context"
	"errors"
	"fmt"

	"example.com/cases/breakerconfig/shared_guard/good/catalog"
	"example.com/cases/breakerconfig/shared_guard/good/guard"
	"github.com/sony/gobreaker/v2"
)

type Service struct {
	api *catalog.Client
	g   *guard.Guard[catalog.Item]
}

func New(base string) *Service {
	return &Service{api: catalog.New(base), g: guard.New[catalog.Item]("recs")}
}

func (s *Service) Top(ctx context.Context, id string) (it catalog.Item, err error) {
	defer func() {
		if errors.Is(err, gobreaker.ErrOpenState) {
			it, err = catalog.Item{ID: "bestseller"}, nil
		}
	}()
	it, err = s.g.Do(func() (catalog.Item, error) { return s.api.Get(ctx, id) })
	if err != nil {
		return catalog.Item{}, fmt.Errorf("recs: %w", err)
	}
	return it, nil
}

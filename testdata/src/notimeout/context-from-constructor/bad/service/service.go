// Package service calls with a context that its constructor has made.
package service

import (
	"context"

	"example.com/cases/notimeout/context-from-constructor/bad/deps"
)

type Service struct {
	deps *deps.Deps
	ctx  context.Context
}

func New(d *deps.Deps) *Service { return &Service{deps: d, ctx: context.Background()} }

func (s *Service) Start() error {
	_, err := s.deps.DB.ExecContext(s.ctx, "DELETE FROM carts") // want `can wait for ever`
	return err
}

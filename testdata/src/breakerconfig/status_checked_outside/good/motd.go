// Package motd is fine: a 5xx becomes an error inside the breaker.
package motd

import (
	"context"
	"errors"
	"time"

	"github.com/go-resty/resty/v2"
	"github.com/sony/gobreaker"
)

type Board struct {
	rc *resty.Client
	cb *gobreaker.CircuitBreaker
}

func New(base string) *Board {
	return &Board{
		rc: resty.New().SetBaseURL(base).SetTimeout(time.Second),
		cb: gobreaker.NewCircuitBreaker(gobreaker.Settings{Name: "motd"}),
	}
}

func (b *Board) Text(ctx context.Context) string {
	v, err := b.cb.Execute(func() (any, error) {
		resp, err := b.rc.R().SetContext(ctx).Get("/motd")
		if err == nil && resp.StatusCode() >= 500 {
			err = errors.New(resp.Status())
		}
		return resp, err
	})
	if err != nil || v.(*resty.Response).IsError() {
		return "Have a nice day"
	}
	return v.(*resty.Response).String()
}

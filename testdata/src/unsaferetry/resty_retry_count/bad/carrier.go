// Package carrier books parcels with a carrier.
//
// The retry count on a resty v2 client applies to every method, so a booking
// that times out is posted again.
//
// Library change: https://github.com/go-resty/resty/pull/895
package carrier

import (
	"context"
	"fmt"
	"time"

	"github.com/go-resty/resty/v2"
)

type Shipment struct {
	OrderID string `json:"order_id"`
	Grams   int    `json:"grams"`
}

type Service struct{ rest *resty.Client }

func NewService(base string) *Service {
	rest := resty.New().
		SetBaseURL(base).
		SetTimeout(10 * time.Second).
		SetRetryCount(3).
		SetRetryWaitTime(time.Second)
	return &Service{rest: rest}
}

func (s *Service) Track(ctx context.Context, code string) (string, error) {
	resp, err := s.rest.R().SetContext(ctx).Get("/shipments/" + code)
	if err != nil {
		return "", err
	}
	return resp.String(), nil
}

func (s *Service) Book(ctx context.Context, sh Shipment) error {
	resp, err := s.rest.R().
		SetContext(ctx).
		SetBody(sh).
		Post("/shipments") // want `POST /shipments.*\b4\b.*resty`
	if err != nil {
		return err
	}
	if resp.IsError() {
		return fmt.Errorf("book %s: %s", sh.OrderID, resp.Status())
	}
	return nil
}

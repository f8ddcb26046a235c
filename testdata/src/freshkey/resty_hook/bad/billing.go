// Package billing stamps a new key in a hook that runs for every attempt.
package billing

import (
	"context"
	"time"

	"github.com/go-resty/resty/v2"
	"github.com/google/uuid"
)

type API struct{ *resty.Client }

func New(base string) API {
	return API{resty.New().SetBaseURL(base).SetTimeout(time.Minute).SetRetryCount(3).OnBeforeRequest(stamp)}
}

func stamp(_ *resty.Client, r *resty.Request) error {
	r.SetHeader("Idempotency-Key", uuid.NewString())
	return nil
}

func (a API) Invoice(ctx context.Context, order string) error {
	_, err := a.R().SetContext(ctx).SetBody(map[string]string{"order": order}).Post("/invoices") // want `POST /invoices.*\b4\b.*resty.*Idempotency-Key.*generator`
	return err
}

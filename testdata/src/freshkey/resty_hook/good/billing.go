// Package billing stamps a key only when the request has none, and the request
// keeps it.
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
	if r.Header.Get("Idempotency-Key") == "" {
		r.SetHeader("Idempotency-Key", uuid.NewString())
	}
	return nil
}

func (a API) Invoice(ctx context.Context, order string) error {
	_, err := a.R().SetContext(ctx).SetBody(map[string]string{"order": order}).Post("/invoices")
	return err
}

// Package pay is silent: each request makes its own key.
package pay

import (
	"context"
	"github.com/google/uuid"
	"net/http"
)

type Gateway interface {
	Charge(ctx context.Context, idempotencyKey, card string) error
}

func Handler(gw Gateway) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		gw.Charge(r.Context(), uuid.NewString(), r.FormValue("card"))
	}
}

// Package pay makes its key when the handler is set up.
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
	key := uuid.NewString()
	return func(w http.ResponseWriter, r *http.Request) { gw.Charge(r.Context(), key, r.FormValue("card")) } // want `gw\.Charge has the key idempotencyKey, which is made outside the handler and`
}

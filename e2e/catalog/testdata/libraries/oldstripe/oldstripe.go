// Package oldstripe uses Stripe's SDK by the path that it had before it became a module.
package oldstripe

import (
	"github.com/stripe/stripe-go"
	"github.com/stripe/stripe-go/client"
)

func Confirm(api *client.API, id string) error {
	params := &stripe.PaymentIntentConfirmParams{}
	params.SetIdempotencyKey("confirm")
	_, err := api.PaymentIntents.Confirm(id, params) // want "keyscope: api.PaymentIntents.Confirm"
	return err
}

// ConfirmEach is silent: the key varies with the payment.
func ConfirmEach(api *client.API, id string) error {
	params := &stripe.PaymentIntentConfirmParams{}
	params.SetIdempotencyKey("confirm-" + id)
	_, err := api.PaymentIntents.Confirm(id, params)
	return err
}

// Package billing is silent: each call has its own key.
package billing

import (
	"github.com/stripe/stripe-go/v82"
	"github.com/stripe/stripe-go/v82/invoice"
	"github.com/stripe/stripe-go/v82/invoiceitem"
)

func Bill(customer, month string) error {
	key := customer + "-" + month
	item := &stripe.InvoiceItemParams{Customer: &customer, Amount: stripe.Int64(900)}
	item.SetIdempotencyKey(key)
	if _, err := invoiceitem.New(item); err != nil {
		return err
	}
	bill := &stripe.InvoiceParams{Customer: &customer}
	bill.SetIdempotencyKey(key + "-invoice")
	_, err := invoice.New(bill)
	return err
}

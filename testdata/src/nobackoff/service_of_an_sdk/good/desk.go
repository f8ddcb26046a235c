// Package desk is silent: nothing says that a form's method leaves the process.
package desk

import (
	"context"

	"example.com/parcels/returns"
)

func Validate(ctx context.Context, form *returns.Form) (err error) {
	for range 3 {
		if err = form.Validate(ctx); err == nil {
			break
		}
	}
	return err
}

// Package ledger declares the method.
package ledger

import "context"

type Ledger interface {
	//resilvet:idempotent
	Charge(ctx context.Context, item string) (string, error)
}

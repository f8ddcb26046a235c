// Package ledger declares the method.
package ledger

import "context"

type Ledger interface {
	//resilvet:nonidempotent
	Note(ctx context.Context, item string) (string, error)
}

// Package ledger is the API that its importer retries.
package ledger

import "context"

type Ledger interface {
	//resilvet:idempotent
	Charge(ctx context.Context, item string) (string, error)
}

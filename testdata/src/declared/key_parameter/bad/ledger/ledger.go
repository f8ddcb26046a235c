// Package ledger is the API that its importer retries.
package ledger

import "context"

type Ledger interface {
	//resilvet:nonidempotent ref
	Note(ctx context.Context, ref, item string) (string, error)
}

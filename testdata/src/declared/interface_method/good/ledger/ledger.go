// Package ledger is the API that its importer retries.
package ledger

import "context"

type Ledger interface {
	Note(ctx context.Context, item string) (string, error)
}

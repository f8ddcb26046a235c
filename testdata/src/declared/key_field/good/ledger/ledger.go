// Package ledger is the API that its importer retries.
package ledger

import "context"

type Entry struct{ Ref, Item string }

type Ledger interface {
	//resilvet:nonidempotent Ref
	Note(ctx context.Context, e *Entry) (string, error)
}

// Package health gives no client, so the default is used.
package health

import (
	"context"

	"example.com/cases/notimeout/default_elsewhere/bad/rest"
)

func Check(client rest.Doer, url string) error {
	_, err := rest.Get(context.Background(), nil, url) // want `http\.DefaultClient has no timeout and context\.Background\(\)`
	return err
}

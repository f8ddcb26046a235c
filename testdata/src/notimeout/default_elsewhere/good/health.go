// Package health is silent: it gives a client that is out of sight, so nothing shows that the default is used.
package health

import (
	"context"

	"example.com/cases/notimeout/default_elsewhere/good/rest"
)

func Check(client rest.Doer, url string) error {
	_, err := rest.Get(context.Background(), client, url)
	return err
}

// Package plans cancels through a client for one resource, and tries again at once.
package plans

import (
	"time"

	"github.com/stripe/stripe-go/v82/subscription"
)

func End(subscriptions subscription.Client, id string) (err error) {
	for range 3 { // want `subscriptions.Cancel .*3 times`
		if _, err = subscriptions.Cancel(id, nil); err == nil {
			break
		}
		time.Sleep(0)
	}
	return err
}

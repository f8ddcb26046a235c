// Package plans is silent: it waits between attempts.
package plans

import (
	"time"

	"github.com/stripe/stripe-go/v82/subscription"
)

func End(subscriptions subscription.Client, id string) (err error) {
	for range 3 {
		if _, err = subscriptions.Cancel(id, nil); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

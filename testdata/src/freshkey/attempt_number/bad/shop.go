// Package shop puts the attempt's number in its key.
package shop

import (
	"context"
	"log"
	"strconv"
	"time"
)

type Gateway interface {
	Charge(ctx context.Context, idempotencyKey, card string) error
}

func Pay(ctx context.Context, gw Gateway, order, card string) (err error) {
	for round := range 3 {
		if err = gw.Charge(ctx, order+strconv.Itoa(round), card); err == nil { // want `gw\.Charge.*\b3\b.*idempotencyKey.*number`
			break
		}
		log.Print("attempt ", round, ": ", err)
		time.Sleep(time.Second)
	}
	return err
}

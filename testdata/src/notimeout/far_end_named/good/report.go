// Package report is silent: it passes a deadline.
package report

import (
	"context"
	"time"

	"example.com/cases/notimeout/far_end_named/good/weather"
)

func Nightly() error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	return weather.Summary(ctx)
}

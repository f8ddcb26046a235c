// Package report passes no deadline to a call that is written far away, so the message says where.
package report

import (
	"context"

	"example.com/cases/notimeout/far_end_named/bad/weather"
)

func Nightly() error { return weather.Summary(context.Background()) } // want `GET /forecast.*weather\.forecast.*http\.DefaultClient.*context\.Background\(\)`

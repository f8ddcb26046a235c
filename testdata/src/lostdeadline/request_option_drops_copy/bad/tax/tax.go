// Package tax is part of a tree that is reported: the context option assigns WithContext's copy to its own parameter, so the request that is sent never gets the deadline.
package tax

import (
	"context"
	"net/http"
	"time"

	"example.com/cases/lostdeadline/request_option_drops_copy/bad/reqs"
)

type Table struct{ HC *http.Client }

func (t Table) Rate(ctx context.Context, country string) (float64, error) {
	ctx, cancel := context.WithTimeout(ctx, 800*time.Millisecond)
	defer cancel()
	return reqs.JSON[float64](t.HC, "https://tax.example/"+country, reqs.Header("Accept", "application/json"), reqs.Context(ctx))
}

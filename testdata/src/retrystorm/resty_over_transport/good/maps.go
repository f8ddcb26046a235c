// Package maps leaves the retries to the transport.
package maps

import (
	"context"
	"time"

	"github.com/go-resty/resty/v2"
	"github.com/hashicorp/go-retryablehttp"
)

func Tile(ctx context.Context, name string) (*resty.Response, error) {
	inner := retryablehttp.NewClient().StandardClient()
	rc := resty.NewWithClient(inner).SetTimeout(time.Minute)
	return rc.R().SetContext(ctx).Get("https://maps.example/tiles/" + name)
}

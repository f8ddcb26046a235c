// Package maps puts a retrying client on top of a retrying transport.
package maps

import (
	"context"
	"time"

	"github.com/go-resty/resty/v2"
	"github.com/hashicorp/go-retryablehttp"
)

func Tile(ctx context.Context, name string) (*resty.Response, error) {
	inner := retryablehttp.NewClient().StandardClient()
	rc := resty.NewWithClient(inner).SetTimeout(time.Minute).SetRetryCount(2) // want `GET /tiles/….*\b3 × 5 = 15\b.*resty.*go-retryablehttp`
	return rc.R().SetContext(ctx).Get("https://maps.example/tiles/" + name)
}

// Package media retries a POST that only searches.
package media

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/go-resty/resty/v2"
)

func Search(ctx context.Context, rc *resty.Client, id string, data []byte) error {
	return retry.Do(func() error {
		_, err := rc.R().SetContext(ctx).SetBody(data).Post("/videos/" + id + "/search")
		return err
	}, retry.Attempts(3), retry.Context(ctx))
}

// Package media retries a PATCH that appends a caption.
package media

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/go-resty/resty/v2"
)

func Caption(ctx context.Context, rc *resty.Client, id string, data []byte) error {
	return retry.Do(func() error {
		_, err := rc.R().SetContext(ctx).SetBody(data).Patch("/videos/" + id + "/captions") // want `PATCH /videos/…/captions.*\b3\b.*retry\.Do`
		return err
	}, retry.Attempts(3), retry.Context(ctx))
}

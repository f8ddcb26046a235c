// Package media retries the upload of a numbered part.
package media

import (
	"context"
	"fmt"

	"github.com/avast/retry-go/v4"
	"github.com/go-resty/resty/v2"
)

func UploadPart(ctx context.Context, rc *resty.Client, id string, part int, data []byte) error {
	return retry.Do(func() error {
		_, err := rc.R().SetContext(ctx).SetBody(data).Post(fmt.Sprintf("/uploads/%s?partNumber=%d", id, part))
		return err
	}, retry.Attempts(3), retry.Context(ctx))
}

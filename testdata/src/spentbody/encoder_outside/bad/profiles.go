// Package profiles encodes into a buffer once and sends it in every attempt.
package profiles

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"time"

	"github.com/eapache/go-resiliency/retrier"
)

func Save[T any](ctx context.Context, hc *http.Client, dst string, v T) error {
	buf := new(bytes.Buffer)
	if err := json.NewEncoder(buf).Encode(v); err != nil {
		return err
	}
	return retrier.New(retrier.ConstantBackoff(3, time.Second), nil).RunCtx(ctx, func(ctx context.Context) error {
		req, err := http.NewRequestWithContext(ctx, http.MethodPut, dst, buf)
		if err != nil {
			return err
		}
		resp, err := hc.Do(req) // want `PUT.*\b4\b.*eapache/go-resiliency.*reader`
		if err != nil {
			return err
		}
		return resp.Body.Close()
	})
}

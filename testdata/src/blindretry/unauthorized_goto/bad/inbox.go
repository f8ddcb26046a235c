// Package inbox repeats a 401 with the same token.
package inbox

import (
	"context"
	"net/http"
	"time"

	"github.com/go-resty/resty/v2"
)

func List(ctx context.Context, rc *resty.Client, login func() string) ([]byte, error) {
	token, tries := login(), 0
send: // want `GET /inbox.*\b3\b.*List.*\b401\b`
	resp, err := rc.R().SetContext(ctx).SetAuthToken(token).Get("/inbox")
	if err != nil {
		return nil, err
	}
	if tries++; resp.StatusCode() == http.StatusUnauthorized && tries < 3 {
		time.Sleep(time.Second)
		goto send
	}
	return resp.Body(), nil
}

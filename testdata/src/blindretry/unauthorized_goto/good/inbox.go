// Package inbox refreshes the token before it repeats a 401.
package inbox

import (
	"context"
	"net/http"

	"github.com/go-resty/resty/v2"
)

func List(ctx context.Context, rc *resty.Client, login func() string) ([]byte, error) {
	token, tries := login(), 0
send:
	resp, err := rc.R().SetContext(ctx).SetAuthToken(token).Get("/inbox")
	if err != nil {
		return nil, err
	}
	if tries++; resp.StatusCode() == http.StatusUnauthorized && tries < 3 {
		token = login()
		goto send
	}
	return resp.Body(), nil
}

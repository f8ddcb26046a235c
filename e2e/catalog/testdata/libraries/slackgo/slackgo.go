// Package slackgo uses slack-go.
package slackgo

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/avast/retry-go/v4"
	"github.com/slack-go/slack"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

func PostAgain(ctx context.Context, api *slack.Client, text string) error {
	return again(ctx, func() error {
		_, _, err := api.PostMessageContext(ctx, "alerts", slack.MsgOptionText(text, false)) // want "unsaferetry: "
		return err
	})
}

func PostWhenLimited(ctx context.Context, api *slack.Client, text string) error {
	return retry.Do(func() error {
		_, _, err := api.PostMessageContext(ctx, "alerts", slack.MsgOptionText(text, false))
		return err
	}, retry.Context(ctx), retry.RetryIf(func(err error) bool {
		var limited *slack.RateLimitedError
		return errors.As(err, &limited)
	}))
}

func UploadWhenLimited(ctx context.Context, api *slack.Client, upload slack.UploadFileParameters, text string) error {
	upload.Reader = strings.NewReader(text)
	return retry.Do(func() error {
		_, err := api.UploadFileContext(ctx, upload) // want "spentbody: api.UploadFileContext"
		return err
	}, retry.Context(ctx), retry.RetryIf(func(err error) bool {
		var limited *slack.RateLimitedError
		return errors.As(err, &limited)
	}))
}

func Unbounded(token string) (*slack.AuthTestResponse, error) {
	return slack.New(token).AuthTest() // want "notimeout: "
}

func Bounded(token string) (*slack.AuthTestResponse, error) {
	return slack.New(token, slack.OptionHTTPClient(&http.Client{Timeout: time.Second})).AuthTest()
}

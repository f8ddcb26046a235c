// Package models uses the SDKs for language models, apart from the latest openai-go.
package models

import (
	"context"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/anthropics/anthropic-sdk-go/option"
	"github.com/avast/retry-go/v4"
	"github.com/openai/openai-go"
	"github.com/openai/openai-go/responses"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

func Storm(ctx context.Context, message anthropic.MessageNewParams) error {
	client := anthropic.NewClient(option.WithMaxRetries(4))
	return again(ctx, func() error {
		_, err := client.Messages.New(ctx, message) // want "retrystorm: .*3 × 5 = 15"
		return err
	})
}

func OneLayer(ctx context.Context, message anthropic.MessageNewParams) error {
	client := anthropic.NewClient(option.WithMaxRetries(0))
	return again(ctx, func() error {
		_, err := client.Messages.New(ctx, message)
		return err
	})
}

func FirstVersion(ctx context.Context, prompt responses.ResponseNewParams) error {
	client := openai.NewClient()
	return again(ctx, func() error {
		_, err := client.Responses.New(ctx, prompt) // want "retrystorm: .*3 × 3 = 9"
		return err
	})
}

// Package openaigo uses openai-go.
package openaigo

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

func Storm(ctx context.Context, chat openai.ChatCompletionNewParams) error {
	client := openai.NewClient()
	return again(ctx, func() error {
		_, err := client.Chat.Completions.New(ctx, chat) // want "retrystorm: .*3 × 3 = 9"
		return err
	})
}

func OneLayer(ctx context.Context, chat openai.ChatCompletionNewParams) error {
	client := openai.NewClient(option.WithMaxRetries(0))
	return again(ctx, func() error {
		_, err := client.Chat.Completions.New(ctx, chat)
		return err
	})
}

func OneLayerForACall(ctx context.Context, chat openai.ChatCompletionNewParams) error {
	client := openai.NewClient()
	return again(ctx, func() error {
		_, err := client.Chat.Completions.New(ctx, chat, option.WithMaxRetries(0))
		return err
	})
}

func Batch(ctx context.Context, client *openai.Client, batch openai.BatchNewParams) error {
	return again(ctx, func() error {
		_, err := client.Batches.New(ctx, batch) // want "unsaferetry: "
		return err
	})
}

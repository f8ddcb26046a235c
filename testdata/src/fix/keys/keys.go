// Package keys has keys that are made too often, too seldom or not at all.
package keys

import (
	"context"
	"net/http"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"github.com/cenkalti/backoff/v5"
	"github.com/google/uuid"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/resilvet/resilvet/runtime/resil"
	"github.com/stripe/stripe-go/v82"
)

var client = &http.Client{Timeout: time.Second}

func Moved(ctx context.Context, url string) error {
	_, err := backoff.Retry(ctx, func() (*http.Response, error) {
		// The bank remembers it for a day.
		key := "order-" + uuid.New().String() // not secret
		req, _ := http.NewRequestWithContext(ctx, http.MethodPost, url+"/charges", nil)
		req.Header.Set("Idempotency-Key", key)
		return client.Do(req)
	})
	return err
}

func NameTaken(url, key string) (err error) {
	for i := range 3 {
		if i > 0 {
			time.Sleep(resil.Jitter(time.Second))
		}
		req, _ := http.NewRequest(http.MethodPost, url+"/charges/"+key, nil)
		req.Header.Set("Idempotency-Key", uuid.NewString())
		if _, err = client.Do(req); err == nil {
			break
		}
	}
	return err
}

func Declared(ctx context.Context) error {
	_, err := backoff.Retry(ctx, func() (*http.Response, error) {
		req, _ := http.NewRequestWithContext(ctx, http.MethodPost, "https://bank.example/charges", nil)
		return client.Do(req)
	})
	return err
}

func Undeclared(ctx context.Context) error {
	_, err := backoff.Retry(ctx, func() (*http.Response, error) {
		req, _ := http.NewRequestWithContext(ctx, http.MethodPost, "https://other.example/charges", nil)
		resp, err := client.Do(req)
		return resp, err
	})
	return err
}

func Stripe(ctx context.Context, sc *stripe.Client, cents int64) (*stripe.Refund, error) {
	return backoff.Retry(ctx, func() (*stripe.Refund, error) {
		return sc.V1Refunds.Create(ctx, &stripe.RefundCreateParams{Amount: &cents})
	})
}

func Dynamo(ctx context.Context, db *dynamodb.Client, statement string) error {
	_, err := backoff.Retry(ctx, func() (*dynamodb.ExecuteTransactionOutput, error) {
		return db.ExecuteTransaction(ctx, &dynamodb.ExecuteTransactionInput{})
	})
	return err
}

func Publish(ctx context.Context, js jetstream.JetStream, event []byte) (*jetstream.PubAck, error) {
	return backoff.Retry(ctx, func() (*jetstream.PubAck, error) {
		return js.Publish(ctx, "orders", event)
	})
}

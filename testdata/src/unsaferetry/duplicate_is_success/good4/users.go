// Package users is silent: a duplicate key is taken for success.
package users

import (
	"context"
	"github.com/cenkalti/backoff/v4"
	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
)

func Add(ctx context.Context, c *mongo.Collection, email string) error {
	return backoff.Retry(func() error {
		_, err := c.InsertOne(ctx, bson.M{"email": email})
		if mongo.IsDuplicateKeyError(err) {
			return nil
		}
		return err
	}, backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 3))
}

// Package stores uses go-redis and the MongoDB driver.
package stores

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/redis/go-redis/v9"
	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

var (
	single  = redis.NewClient(&redis.Options{})
	once    = redis.NewClient(&redis.Options{MaxRetries: -1})
	cluster = redis.NewClusterClient(&redis.ClusterOptions{MaxRetries: -1})
	direct  = redis.NewClusterClient(&redis.ClusterOptions{MaxRedirects: -1})
)

func Count(ctx context.Context) error {
	return single.Incr(ctx, "visits").Err() // want "hiddenretry: .*up to 4 times"
}

func CountOnce(ctx context.Context) error { return once.Incr(ctx, "visits").Err() }

// A cluster's client goes by MaxRedirects.
func CountInCluster(ctx context.Context) error {
	return cluster.Incr(ctx, "visits").Err() // want "hiddenretry: .*up to 4 times"
}

func CountOnceInCluster(ctx context.Context) error { return direct.Incr(ctx, "visits").Err() }

func Increment(ctx context.Context, accounts *mongo.Collection, id string) error {
	return again(ctx, func() error {
		_, err := accounts.UpdateByID(ctx, id, bson.M{"$inc": bson.M{"visits": 1}}) // want "unsaferetry: "
		return err
	})
}

func Assign(ctx context.Context, accounts *mongo.Collection, id string) error {
	return again(ctx, func() error {
		_, err := accounts.UpdateByID(ctx, id, bson.M{"$set": bson.M{"visits": 1}})
		return err
	})
}

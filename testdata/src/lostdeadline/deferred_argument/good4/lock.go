// Command lock is silent: the deadline bounds only the start of the program.
package main

import (
	"context"
	redis "github.com/redis/go-redis/v9"
	"log"
	"time"
)

func main() {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	rdb := redis.NewClient(&redis.Options{})
	if err := rdb.Ping(ctx).Err(); err != nil {
		log.Fatal(err)
	}
	for range time.Tick(time.Minute) {
		beat(context.Background(), rdb)
	}
}

func beat(ctx context.Context, rdb *redis.Client) { rdb.Set(ctx, "alive", 1, time.Hour) }

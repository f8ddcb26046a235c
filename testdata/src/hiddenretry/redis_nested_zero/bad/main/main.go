// Command main is part of a tree that is reported: the nested config leaves MaxRetries at zero, which go-redis reads as three, and the quota uses IncrBy.
package main

import (
	"context"
	"log"
	"os"
	"time"

	"example.com/cases/hiddenretry/redis_nested_zero/bad/config"
	"example.com/cases/hiddenretry/redis_nested_zero/bad/quota"
)

func main() {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	used, err := quota.New(config.Load().Redis).Spend(ctx, os.Args[1], 1) // want `s\.rdb\.IncrBy is tried up to 4 times by the go-redis retry`
	log.Println(used, err)
}

// Command main is part of a tree that is silent: the config's defaults set MaxRetries to -1.
package main

import (
	"context"
	"log"
	"os"
	"time"

	"example.com/cases/hiddenretry/redis_nested_zero/good/config"
	"example.com/cases/hiddenretry/redis_nested_zero/good/quota"
)

func main() {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	used, err := quota.New(config.Load().Redis).Spend(ctx, os.Args[1], 1)
	log.Println(used, err)
}

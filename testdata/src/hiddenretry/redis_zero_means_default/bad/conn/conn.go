// Package conn supports package feed.
package conn

import (
	"github.com/redis/go-redis/v9"
)

var Redis = redis.NewClient(&redis.Options{Addr: "cache:6379", MaxRetries: 0})

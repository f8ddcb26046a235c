// Package visits records who opened a page.
//
// The client repeats a command after a read timeout by default, so one visit
// can be pushed onto the list up to four times.
//
// Constructed.
package visits

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

type Log struct{ rdb *redis.Client }

func Open(addr string) *Log {
	return &Log{rdb: redis.NewClient(&redis.Options{
		Addr:        addr,
		ReadTimeout: 300 * time.Millisecond,
	})}
}

func (l *Log) Record(ctx context.Context, page, user string) error {
	return l.rdb.RPush(ctx, "visits:"+page, user).Err() // want `l\.rdb\.RPush.*\b4\b.*go-redis`
}

func (l *Log) Count(ctx context.Context, page string) (int64, error) {
	return l.rdb.LLen(ctx, "visits:"+page).Result()
}

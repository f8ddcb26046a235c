// Package visits is silent: the request shows no deadline, and the cache's client ends its command within seconds.
package visits

import (
	"context"
	"database/sql"
	"fmt"
	"net/http"

	"github.com/redis/go-redis/v9"
)

var cache = redis.NewClient(&redis.Options{})

type Counter struct{ DB *sql.DB }

func (c Counter) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var visits int
	_ = cache.Get(context.Background(), "visits").Scan(&visits)
	fmt.Fprintln(w, visits)
}

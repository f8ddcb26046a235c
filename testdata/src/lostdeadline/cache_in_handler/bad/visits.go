// Package visits gives a statement a root context in a handler.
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
	_ = c.DB.QueryRowContext(context.Background(), "SELECT count(*) FROM visits").Scan(&visits) // want `SELECT gets context\.Background\(\) although r\.Context\(\) is in scope`
	fmt.Fprintln(w, visits)
}

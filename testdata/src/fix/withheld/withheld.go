// Package withheld has findings whose cure is unproven. Each function is named after its rule.
package withheld

import (
	"context"
	"database/sql"
	"log"
	"net/http"
	"os"
	"strconv"
	"time"

	"github.com/avast/retry-go/v4"
	"github.com/google/uuid"
	"github.com/sony/gobreaker/v2"
)

var client = &http.Client{Timeout: time.Second}

// The rows need their context after the function has returned.
func NotimeoutRows() (*sql.Rows, error) {
	db, err := sql.Open("mysql", "app@tcp(db)/shop")
	if err != nil {
		return nil, err
	}
	return db.QueryContext(context.Background(), "SELECT id FROM orders")
}

// The key also holds the attempt's number.
func FreshkeyCounted(url string) (err error) {
	for i := range 3 {
		req, _ := http.NewRequest(http.MethodPost, url+"/charges", nil)
		req.Header.Set("Idempotency-Key", uuid.NewString()+strconv.Itoa(i))
		if _, err = client.Do(req); err == nil {
			break
		}
	}
	return err
}

// With RetryIf, the library ignores Unrecoverable.
func UnsaferetryOverruled(db *sql.DB) error {
	return retry.Do(func() error {
		_, err := db.Exec("INSERT INTO notes (body) VALUES ('')")
		return err
	}, retry.RetryIf(func(error) bool { return true }))
}

// A live retry would repeat the write.
func DeadretryOfWrite(db *sql.DB) error {
	return retry.Do(func() error {
		if _, err := db.Exec("INSERT INTO notes (body) VALUES ('')"); err != nil {
			log.Print(err)
		}
		return nil
	})
}

// The transport closes the file, so it cannot be rewound.
func SpentbodyFile(url string, file *os.File) error {
	return retry.Do(func() error {
		req, _ := http.NewRequest(http.MethodPut, url, file)
		_, err := client.Do(req)
		return err
	})
}

// One breaker would speak for every host.
func PolicyscopeHosts(url string) (*http.Response, error) {
	breaker := gobreaker.NewCircuitBreaker[*http.Response](gobreaker.Settings{})
	return breaker.Execute(func() (*http.Response, error) { return client.Get(url) })
}

// It may mean seconds or milliseconds.
func TimeoutbudgetAmbiguous() *http.Client { return &http.Client{Timeout: 600} }

// A return would skip the clean-up.
func EndlessretryCleanUp(db *sql.DB, unlock func()) error {
	for {
		if err := db.Ping(); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	unlock()
	return nil
}

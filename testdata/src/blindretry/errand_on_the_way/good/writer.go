// Package writer is silent: it tells the statuses of its own request apart, and cannot see those of the secret that it needs.
package writer

import (
	"net/http"
	"time"

	"example.com/cases/blindretry/errand_on_the_way/good/secrets"
)

var client = &http.Client{Timeout: 5 * time.Second}

func Write(source string) {
	for range 5 {
		time.Sleep(time.Second)
		header, err := secrets.Header(source)
		if err != nil {
			continue
		}
		req, _ := http.NewRequest(http.MethodPut, "https://metrics.example.com/series", nil)
		req.Header.Set("Authorization", header)
		if resp, err := client.Do(req); err == nil && resp.StatusCode < 500 {
			return
		}
	}
}

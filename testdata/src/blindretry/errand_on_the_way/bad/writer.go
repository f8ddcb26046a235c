// Package writer repeats its request after any status.
package writer

import (
	"net/http"
	"time"

	"example.com/cases/blindretry/errand_on_the_way/bad/secrets"
)

var client = &http.Client{Timeout: 5 * time.Second}

func Write(source string) {
	for range 5 { // want `PUT /series .*even after`
		time.Sleep(time.Second)
		header, err := secrets.Header(source)
		if err != nil {
			continue
		}
		req, _ := http.NewRequest(http.MethodPut, "https://metrics.example.com/series", nil)
		req.Header.Set("Authorization", header)
		if resp, err := client.Do(req); err == nil && resp.StatusCode < 300 {
			return
		}
	}
}

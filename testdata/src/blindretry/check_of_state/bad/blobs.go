// Package blobs fetches a blob again whatever the answer.
package blobs

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

func fetchMissing(digest string) (missing []string) {
	resp, err := client.Get("https://registry.example.com/blobs/" + digest)
	if err != nil || resp.StatusCode != http.StatusOK {
		return []string{digest}
	}
	return nil
}

func Cache(digest string) {
	for range 20 { // want `even after 400, 401, 403, 404 or 422`
		time.Sleep(time.Second)
		if len(fetchMissing(digest)) == 0 {
			break
		}
	}
}

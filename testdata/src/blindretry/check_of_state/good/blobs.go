// Package blobs is silent: it waits until a check finds nothing missing.
package blobs

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

func checkMissing(digest string) (missing []string) {
	resp, err := client.Get("https://registry.example.com/blobs/" + digest)
	if err != nil || resp.StatusCode != http.StatusOK {
		return []string{digest}
	}
	return nil
}

func Cache(digest string) {
	for range 20 {
		time.Sleep(time.Second)
		if len(checkMissing(digest)) == 0 {
			break
		}
	}
}

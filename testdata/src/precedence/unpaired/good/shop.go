// Package shop is silent: it sends once, with a timeout.
package shop

import (
	"net/http"
	"strings"
	"time"
)

func Order(item string) (*http.Response, error) {
	client := &http.Client{Timeout: time.Second}
	return client.Post("https://shop.example.com/orders", "text/plain", strings.NewReader(item))
}

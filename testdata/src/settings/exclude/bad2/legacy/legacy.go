// Package legacy is excluded, so its own fault is not reported.
package legacy

import (
	"net/http"
	"strings"
)

func Order(item string) (string, error) {
	resp, err := http.Post("https://shop.example.com/orders", "text/plain", strings.NewReader(item))
	if err != nil {
		return "", err
	}
	return resp.Status, resp.Body.Close()
}

// Package models is silent: its client has a timeout.
package models

import (
	"net/http"
	"strings"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Tree(name string) (*http.Response, error) {
	base := strings.TrimSuffix("https://hub.example.com/api/models", "/api/models")
	return client.Get(base + "/api/trees/" + name)
}

// Package models takes the end off one URL to make another.
package models

import (
	"net/http"
	"strings"
)

func Tree(name string) (*http.Response, error) {
	base := strings.TrimSuffix("https://hub.example.com/api/models", "/api/models")
	return http.Get(base + "/api/trees/" + name) // want `^GET /api/trees/… can wait for ever`
}

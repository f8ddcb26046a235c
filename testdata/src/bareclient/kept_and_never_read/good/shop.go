// Package shop is silent: nothing reads the field, so the client makes no call.
package shop

import "net/http"

type Shop struct{ client *http.Client }

func New() *Shop {
	return &Shop{client: &http.Client{}}
}

// Package store declares an interface and implements it.
package store

import (
	"net/http"
	"strings"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

type Store interface{ Keep(order string) error }

type remote struct{}

func NewRemote() Store { return remote{} }

func (remote) Keep(order string) error {
	_, err := client.Post("https://shop.example.com/orders", "text/plain", strings.NewReader(order))
	return err
}

// Package avatars fetches what it has not found, and drops the error of looking.
package avatars

import (
	"net/http"
	"os"
)

type Avatar struct{ close func() error }

func cached(name string) (*Avatar, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	return &Avatar{file.Close}, nil
}

func Fetch(name string) (*http.Response, error) {
	if avatar, _ := cached(name); avatar != nil {
		return nil, avatar.close()
	}
	return http.Get("https://avatars.example/" + name) // want `can wait for ever`
}

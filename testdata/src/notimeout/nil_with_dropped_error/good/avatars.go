// Package avatars is silent: its client has a timeout.
package avatars

import (
	"net/http"
	"os"
	"time"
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
	return (&http.Client{Timeout: time.Minute}).Get("https://avatars.example/" + name)
}

// Package account is silent: a helper drops the token before each repeat.
package account

import (
	"errors"
	"net/http"
	"time"
)

type Tokens interface {
	Invalidate()
	Report()
}

var client = &http.Client{Timeout: time.Second}

func Load(tokens Tokens) error {
	for n := range 3 {
		if n > 0 {
			time.Sleep(time.Second)
			forget(tokens)
		}
		resp, err := client.Get("https://account.example.com/me")
		if err != nil {
			return err
		}
		if resp.Body.Close(); resp.StatusCode != http.StatusUnauthorized {
			return nil
		}
	}
	return errors.New("refused")
}

func forget(tokens Tokens) { tokens.Invalidate() }

// Package levels is silent: the constant that it wraps ends the retry.
package levels

import (
	"errors"
	"fmt"
	"net/http"
	"time"
)

type code string

func (c code) Error() string { return string(c) }

const refused, gone code = "refused", "gone"

func refusal() error { return fmt.Errorf("stock: %w", refused) }

func isFinal(err error) bool { return errors.Is(err, refused) }

var client = &http.Client{Timeout: time.Second}

func fetch() error {
	resp, err := client.Get("https://stock.example.com/levels")
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	switch {
	case resp.StatusCode >= 500:
		return errors.New(resp.Status)
	case resp.StatusCode >= 400:
		return refusal()
	}
	return nil
}

func Refresh() (err error) {
	for range 3 {
		if err = fetch(); err == nil || isFinal(err) {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

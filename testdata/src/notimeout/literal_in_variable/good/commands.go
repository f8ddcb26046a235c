// Package commands is silent: the client has a timeout.
package commands

import (
	"net/http"
	"time"
)

var report = map[string]func() error{
	"daily": func() error {
		client := &http.Client{Timeout: time.Minute}
		_, err := client.Get("https://stats.example.com/daily")
		return err
	},
}

func Run(name string) error { return report[name]() }

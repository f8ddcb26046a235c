// Package commands has its client in the value of a variable, which the message names.
package commands

import (
	"net/http"
)

var report = map[string]func() error{
	"daily": func() error {
		client := &http.Client{} // want `http\.Client has no timeout, and GET /daily in report can wait for`
		_, err := client.Get("https://stats.example.com/daily")
		return err
	},
}

func Run(name string) error { return report[name]() }

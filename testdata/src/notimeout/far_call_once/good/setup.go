// Package setup is silent: each way has a deadline.
package setup

import (
	"context"
	"net/http"
	"time"

	"example.com/cases/notimeout/far_call_once/good/files"
)

func start() context.Context {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	time.AfterFunc(time.Minute, cancel)
	return ctx
}

func Install(name string) (*http.Response, error) {
	return files.Download(start(), name)
}

func Upgrade(name string) (*http.Response, error) {
	return files.Download(start(), name)
}

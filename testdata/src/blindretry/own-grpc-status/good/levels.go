// Package levels is silent: it stops on the code that it gives a refusal.
package levels

import (
	"errors"
	"net/http"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

func refusal() error { return status.Error(codes.InvalidArgument, "refused") }

func isFinal(err error) bool { return status.Code(err) == codes.InvalidArgument }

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

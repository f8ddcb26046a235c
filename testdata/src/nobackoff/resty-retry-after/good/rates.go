// Package rates is silent: a function gives the waits.
package rates

import (
	"time"

	"github.com/go-resty/resty/v2"
)

func pause(*resty.Client, *resty.Response) (time.Duration, error) { return time.Second, nil }

func Today() error {
	client := resty.New().SetTimeout(time.Second).SetRetryCount(3).SetRetryWaitTime(0).SetRetryAfter(pause)
	_, err := client.R().Get("https://rates.example.com/today")
	return err
}

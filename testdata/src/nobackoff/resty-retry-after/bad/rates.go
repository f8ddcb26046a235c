// Package rates sets its wait to nothing.
package rates

import (
	"time"

	"github.com/go-resty/resty/v2"
)

func pause(*resty.Client, *resty.Response) (time.Duration, error) { return time.Second, nil }

func Today() error {
	client := resty.New().SetTimeout(time.Second).SetRetryCount(3).SetRetryWaitTime(0) // want `GET /today is tried up to 4 times by the resty retry`
	_, err := client.R().Get("https://rates.example.com/today")
	return err
}

// Package alerts is silent: its client has a timeout.
package alerts

import (
	"net/http"
	"time"
)

type Usage struct{ Percent int }

type Disk interface{ Measure(into *Usage) error }

func Check(disk Disk) (*http.Response, error) {
	var usage Usage
	if err := disk.Measure(&usage); err != nil || usage.Percent < 90 {
		return nil, err
	}
	return (&http.Client{Timeout: time.Minute}).Get("https://alerts.example/disk")
}

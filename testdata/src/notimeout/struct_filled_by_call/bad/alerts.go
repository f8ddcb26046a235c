// Package alerts calls out if a struct that it has had filled in says so.
package alerts

import (
	"net/http"
)

type Usage struct{ Percent int }

type Disk interface{ Measure(into *Usage) error }

func Check(disk Disk) (*http.Response, error) {
	var usage Usage
	if err := disk.Measure(&usage); err != nil || usage.Percent < 90 {
		return nil, err
	}
	return http.Get("https://alerts.example/disk") // want `can wait for ever`
}

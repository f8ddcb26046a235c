// Package queue is silent: its client has a timeout.
package queue

import (
	"net/http"
	"time"
)

func Alert(jobs []string) (*http.Response, error) {
	stuck := make([][]string, 0, len(jobs))
	for _, job := range jobs {
		if job == "" {
			continue
		}
		stuck = append(stuck, []string{job})
	}
	if len(stuck) <= 100 {
		return nil, nil
	}
	return (&http.Client{Timeout: time.Minute}).Get("https://alerts.example/queue")
}

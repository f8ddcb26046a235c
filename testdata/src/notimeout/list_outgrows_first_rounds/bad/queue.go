// Package queue calls out once a list that it fills is long.
package queue

import (
	"net/http"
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
	return http.Get("https://alerts.example/queue") // want `can wait for ever`
}

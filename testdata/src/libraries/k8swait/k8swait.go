// Package k8swait uses the wait package of Kubernetes.
package k8swait

import (
	"net/http"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

var client = &http.Client{Timeout: time.Second}

func ping() error {
	_, err := client.Head("https://stock.example/health")
	return err
}

func isUp() (bool, error) { return ping() == nil, nil }

func NoSteps() error {
	return wait.ExponentialBackoff(wait.Backoff{Duration: time.Second, Factor: 2, Jitter: 0.1}, isUp) // want "deadretry: "
}

func Steps() error {
	return wait.ExponentialBackoff(wait.Backoff{Duration: time.Second, Factor: 2, Jitter: 0.1, Steps: 4}, isUp)
}

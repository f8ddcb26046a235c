// Package dial builds clients.
package dial

import (
	"net/http"
	"time"
)

func Client() *http.Client { return &http.Client{Timeout: time.Minute} }

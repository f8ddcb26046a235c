// Package dial builds clients.
package dial

import "net/http"

func Client() *http.Client { return &http.Client{} }

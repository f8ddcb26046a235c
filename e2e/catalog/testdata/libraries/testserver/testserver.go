// Package testserver is silent: its name and its use of testify show that it serves tests.
package testserver

import (
	"net/http"

	"github.com/stretchr/testify/assert"
)

func AssertUp(t assert.TestingT, addr string) {
	resp, err := http.Get(addr + "/healthz")
	if assert.NoError(t, err) {
		resp.Body.Close()
	}
}

// Package platform is part of a tree that is silent: an imported package sets the default client's timeout from its init function.
package platform

import (
	"net/http"
	"time"
)

const KeysURL = "https://auth.example.com/jwks.json"

func init() { harden(http.DefaultClient) }

func harden(c *http.Client) { c.Timeout = 15 * time.Second }

// Package config is part of a tree that is reported: the per-tenant clients kept in the map have no timeout, and their use has only the caller's context.
package config

import (
	"crypto/tls"
	"time"
)

type HTTP struct{ Timeout time.Duration }

type Tenant struct {
	Endpoint string
	Cert     tls.Certificate
	HTTP     HTTP
}

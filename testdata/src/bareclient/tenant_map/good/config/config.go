// Package config is part of a tree that is silent: the clients take their timeout from nested configuration as they enter the map.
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

// Package feed retries for ever, and has the one finding.
package feed

import (
	"time"

	"example.com/cases/endlessretry/call_through_third_package/bad/rpc"
)

type Reader struct{ RPC *rpc.Client }

func (r *Reader) Read() {
	for rpc.Events(r.RPC) != nil { // want `GET /events`
		time.Sleep(time.Second)
	}
}

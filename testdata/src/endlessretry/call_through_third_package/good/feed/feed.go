// Package feed is silent: it gives up.
package feed

import (
	"time"

	"example.com/cases/endlessretry/call_through_third_package/good/rpc"
)

type Reader struct{ RPC *rpc.Client }

func (r *Reader) Read() {
	for n := 0; n < 5 && rpc.Events(r.RPC) != nil; n++ {
		time.Sleep(time.Second)
	}
}

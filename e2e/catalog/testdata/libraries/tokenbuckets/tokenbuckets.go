// Package tokenbuckets uses the rate limiters of Juju and of client-go.
package tokenbuckets

import (
	"github.com/juju/ratelimit"
	"k8s.io/client-go/util/flowcontrol"
)

func Juju(call func()) {
	ratelimit.NewBucketWithRate(10, 10).Wait(1) // want "policyscope: .*limiter is built anew"
	call()
}

func ClientGo(call func()) {
	flowcontrol.NewTokenBucketRateLimiter(10, 10).Accept() // want "policyscope: .*limiter is built anew"
	call()
}

var shared = ratelimit.NewBucketWithRate(10, 10)

// Shared is silent: the bucket outlives the call.
func Shared(call func()) {
	shared.Wait(1)
	call()
}

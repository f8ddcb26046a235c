// Package queue declares a duration with no unit.
package queue

import "time"

const pause time.Duration = 5000

func Yield() {
	time.Sleep(pause) // want `5000 has no unit`
}

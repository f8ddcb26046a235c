// Package queue is silent: the constant is declared with a unit, though a small one.
package queue

import "time"

const pause = 5 * time.Microsecond

func Yield() {
	time.Sleep(pause)
}

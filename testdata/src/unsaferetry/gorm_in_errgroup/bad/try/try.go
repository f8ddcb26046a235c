// Package try repeats failed calls.
package try

import (
	"time"
)

func Value[T any](n int, f func() (T, error)) (v T, err error) {
	for i := range n {
		time.Sleep(time.Duration(i) * time.Second)
		if v, err = f(); err == nil {
			break
		}
	}
	return v, err
}

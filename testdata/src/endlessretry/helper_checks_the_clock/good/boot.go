// Package boot is silent: the helper fails once the deadline has passed, and that ends the loop.
package boot

import (
	"errors"
	"net"
	"time"
)

var errLate = errors.New("the machine is late")

func answers(addr string, deadline time.Time) (bool, error) {
	if time.Now().After(deadline) {
		return false, errLate
	}
	conn, err := net.Dial("tcp", addr)
	if err != nil {
		return false, nil
	}
	return true, conn.Close()
}

func Join(addr string) error {
	deadline := time.Now().Add(time.Minute)
	for {
		if up, err := answers(addr, deadline); up || err != nil {
			return err
		}
		time.Sleep(time.Second)
	}
}

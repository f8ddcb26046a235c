// Package boot dials until a machine answers, and only logs that it is late.
package boot

import (
	"errors"
	"net"
	"time"
)

var errLate = errors.New("the machine is late")

func answers(addr string, deadline time.Time) (bool, error) {
	if time.Now().After(deadline) {
		println(errLate)
	}
	conn, err := net.Dial("tcp", addr)
	if err != nil {
		return false, nil
	}
	return true, conn.Close()
}

func Join(addr string) error {
	deadline := time.Now().Add(time.Minute)
	for { // want `net.Dial for ever`
		if up, err := answers(addr, deadline); up || err != nil {
			return err
		}
		time.Sleep(time.Second)
	}
}

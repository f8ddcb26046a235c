// Package archive makes a call once it has found one error inside another.
package archive

import (
	"errors"
	"net"
	"net/http"
	"os"
)

func Restore(failure error, url string) error {
	var outer *net.OpError
	var inner *os.SyscallError
	if errors.As(failure, &outer) && errors.As(outer, &inner) {
		_, failure = http.Get(url) // want `can wait for ever`
	}
	return failure
}

// Package archive is silent: an error that it has just made wraps nothing.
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
	if errors.As(errors.New("closed"), &outer) && errors.As(outer, &inner) {
		_, failure = http.Get(url)
	}
	return failure
}

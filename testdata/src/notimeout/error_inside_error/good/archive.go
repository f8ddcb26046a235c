// Package archive is silent: its client has a timeout.
package archive

import (
	"errors"
	"net"
	"net/http"
	"os"
	"time"
)

func Restore(failure error, url string) error {
	var outer *net.OpError
	var inner *os.SyscallError
	if errors.As(failure, &outer) && errors.As(outer, &inner) {
		_, failure = (&http.Client{Timeout: time.Second}).Get(url)
	}
	return failure
}

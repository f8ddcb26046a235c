// Package sink notes its state between attempts, and never reads its stop flag.
package sink

import (
	"net"
	"sync"
	"time"
)

type Sink struct {
	mu       sync.Mutex
	failures []error
	stopped  bool
}

func (s *Sink) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stopped = true
}

func (s *Sink) Open(addr string) net.Conn {
	for { // want `net.Dial for ever`
		conn, err := net.Dial("tcp", addr)
		s.mu.Lock()
		s.failures = append(s.failures, err)
		stop := false
		s.mu.Unlock()
		if stop || err == nil {
			return conn
		}
		time.Sleep(time.Second)
	}
}

// Package sink is silent: Close sets a flag that each round reads anew.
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
	for {
		conn, err := net.Dial("tcp", addr)
		s.mu.Lock()
		s.failures = append(s.failures, err)
		stop := s.stopped
		s.mu.Unlock()
		if stop || err == nil {
			return conn
		}
		time.Sleep(time.Second)
	}
}

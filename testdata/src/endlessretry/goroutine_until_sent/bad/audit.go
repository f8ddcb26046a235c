// Package audit retries in a goroutine that nothing can stop.
package audit

import (
	"time"

	"github.com/IBM/sarama"
)

type Shipper struct {
	producer sarama.SyncProducer
	stop     chan struct{}
}

func New(p sarama.SyncProducer) *Shipper { return &Shipper{p, make(chan struct{})} }

func (s *Shipper) Close() { close(s.stop) }

func (s *Shipper) Ship(msg *sarama.ProducerMessage) { go s.deliver(msg) }

func (s *Shipper) deliver(msg *sarama.ProducerMessage) {
	for { // want `Shipper\.deliver.*s\.producer\.SendMessage.*cap`
		if _, _, err := s.producer.SendMessage(msg); err == nil {
			return
		}
		<-time.After(time.Second)
	}
}

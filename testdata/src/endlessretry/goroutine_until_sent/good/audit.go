// Package audit retries until a stop channel is closed.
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
	for {
		if _, _, err := s.producer.SendMessage(msg); err == nil {
			return
		}
		select {
		case <-s.stop:
			return
		case <-time.After(time.Second):
		}
	}
}

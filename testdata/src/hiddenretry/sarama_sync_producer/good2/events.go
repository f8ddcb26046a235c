// Package events is fine: retries are off.
package events

import (
	"github.com/IBM/sarama"
)

type Bus struct{ p sarama.SyncProducer }

func config() *sarama.Config {
	cfg := sarama.NewConfig()
	cfg.Producer.Return.Successes = true
	cfg.Producer.Retry.Max = 0
	return cfg
}

func Open(brokers []string) (*Bus, error) {
	p, err := sarama.NewSyncProducer(brokers, config())
	if err != nil {
		return nil, err
	}
	return &Bus{p: p}, nil
}

func (b *Bus) Emit(key string, body []byte) error {
	_, _, err := b.p.SendMessage(&sarama.ProducerMessage{Topic: "orders", Key: sarama.StringEncoder(key), Value: sarama.ByteEncoder(body)})
	return err
}

// Package kconf is part of a tree that is silent: a helper makes the producer idempotent.
package kconf

import (
	"time"

	"github.com/IBM/sarama"
)

func durable(c *sarama.Config) {
	c.Producer.RequiredAcks = sarama.WaitForAll
	c.Producer.Idempotent = true
	c.Net.MaxOpenRequests = 1
}

func Producer(client string, compress bool) *sarama.Config {
	c := sarama.NewConfig()
	c.ClientID = client
	c.Version = sarama.V3_6_0_0
	c.Producer.Flush.Frequency = 200 * time.Millisecond
	if compress {
		c.Producer.Compression = sarama.CompressionZSTD
	}
	durable(c)
	return c
}

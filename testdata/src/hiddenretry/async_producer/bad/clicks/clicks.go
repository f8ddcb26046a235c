// Package clicks is part of a tree that is reported: the async producer keeps sarama's default retries and is not idempotent.
package clicks

import (
	"context"
	"log"
	"sync"
	"sync/atomic"

	"example.com/cases/hiddenretry/async_producer/bad/kconf"
	"github.com/IBM/sarama"
)

type Tracker struct {
	p    sarama.AsyncProducer
	wg   sync.WaitGroup
	lost atomic.Int64
}

func Start(brokers []string) (*Tracker, error) {
	p, err := sarama.NewAsyncProducer(brokers, kconf.Producer("clicks", true))
	if err != nil {
		return nil, err
	}
	t := &Tracker{p: p}
	t.wg.Go(func() {
		for e := range p.Errors() {
			t.lost.Add(1)
			log.Printf("click lost: %v", e.Err)
		}
	})
	return t, nil
}

func (t *Tracker) Click(ctx context.Context, ad string, raw []byte) bool {
	msg := &sarama.ProducerMessage{Topic: "billable-clicks", Key: sarama.StringEncoder(ad), Value: sarama.ByteEncoder(raw)}
	select {
	case t.p.Input() <- msg: // want `t\.p\.Input is tried up to 4 times by the sarama retry`
		return true
	case <-ctx.Done():
		t.lost.Add(1)
		return false
	}
}

func (t *Tracker) Stop() {
	t.p.AsyncClose()
	t.wg.Wait()
}
